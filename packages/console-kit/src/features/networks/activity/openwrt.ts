import { listIn } from '../../../backends/openwrt/rpc'
import { type Router, reading } from '../../../backends/openwrt/subject'
import { broadcastsIn, isEnabled, radiosIn } from '../../../backends/openwrt/subjects/broadcasts'
import { accessPointsOf, type RunningRadio, readRadios, readTrouble } from '../../../backends/openwrt/subjects/radios'
import { bandNameOf, groupIdOf } from '../../../backends/openwrt/subjects/wifi-groups'
import { type Configs, itemsOf, type Section } from '../../../backends/openwrt/uci'
import { normalizeMac } from '../../../model/parsers/mac'
import type { AirState, BroadcastActivity, WifiActivity } from '../model'

async function readState(router: Router, radio: Section, configs: Configs, running?: RunningRadio): Promise<AirState> {
  if (!isEnabled(radio)) return 'off'
  const isUsed = configs.wireless.some((other) => itemsOf(other, 'device').includes(radio.name) && isEnabled(other))
  return isUsed ? ((await readTrouble(router, running)) ?? 'on') : 'idle'
}

async function readClients(router: Router, ssid: string, running?: RunningRadio): Promise<string[]> {
  const device = accessPointsOf(running).find(({ config }) => config?.ssid === ssid)?.ifname
  if (!device) return []
  const stations = await router.readIfThere<{ results: { mac?: string }[] }>('iwinfo', 'assoclist', { device })
  return listIn(stations?.results).flatMap(({ mac = '' }) => normalizeMac(mac) ?? [])
}

async function readRadio(router: Router, radio: Section, configs: Configs, running?: RunningRadio) {
  const state = await readState(router, radio, configs, running)
  const own = broadcastsIn(configs).filter((broadcast) => broadcast.radio === radio)
  const broadcasts = own.map(
    async ({ network, ssid, enabled }): Promise<BroadcastActivity> => ({
      networkId: groupIdOf(network),
      radioId: radio.name,
      band: bandNameOf(radio),
      state: enabled ? state : 'off',
      clients: enabled && state === 'on' ? await readClients(router, ssid, running) : [],
    }),
  )
  const channel = state === 'on' ? listIn(running?.interfaces)[0]?.iwinfo?.channel : undefined
  return { radioId: radio.name, state, channel, broadcasts: await Promise.all(broadcasts) }
}

export const activity = reading<WifiActivity>(async (router) => {
  const [configs, running] = await Promise.all([router.configs('wireless'), readRadios(router)])
  const all = await Promise.all(
    radiosIn(configs).map((radio) => readRadio(router, radio, configs, running[radio.name])),
  )
  return {
    radios: all.map(({ broadcasts: _, ...radio }) => radio),
    broadcasts: all.flatMap(({ broadcasts }) => broadcasts),
  }
})
