import { settings } from '../../backends/openwrt/editable'
import { listIn } from '../../backends/openwrt/rpc'
import type { Router, Subjects } from '../../backends/openwrt/subject'
import { radiosIn } from '../../backends/openwrt/subjects/broadcasts'
import { unlessEmpty } from '../../backends/openwrt/subjects/radio-tuning'
import { type Section, setOption, textOf } from '../../backends/openwrt/uci'
import type { WifiPower } from './model'

/** How many dB each level lies below the most that a radio may send. */
const LEVELS: Readonly<Record<string, number>> = { high: 0, medium: 5, low: 10 }
const USUAL_MAX_DBM = 20

async function readMaxDbm(router: Router, { name: device }: Section): Promise<number> {
  const powers = await router.readIfThere<{ results: { dbm: number }[] }>('iwinfo', 'txpowerlist', { device })
  return Math.max(0, ...listIn(powers?.results).map(({ dbm }) => dbm)) || USUAL_MAX_DBM
}

const dbmAt = (level: string, maxDbm = USUAL_MAX_DBM) => Math.max(1, maxDbm - (LEVELS[level] ?? 0))

export const bindings: Subjects = {
  wifiPower: settings<WifiPower, Section[], number[]>({
    configs: ['wireless'],
    find: (configs) => unlessEmpty(radiosIn(configs)),
    load: (router, all) => Promise.all(all.map((radio) => readMaxDbm(router, radio))),
    read(all, _, maxima) {
      const powers = all.map((radio, index) =>
        Math.min(Number(textOf(radio, 'txpower') || Infinity), dbmAt('high', maxima[index])),
      )
      const level = Object.keys(LEVELS).find((name) => powers.every((dbm, index) => dbm === dbmAt(name, maxima[index])))
      return { level: level ?? `${powers.join(' / ')} dBm` }
    },
    write(all, { level }, _, maxima) {
      if (!level) return
      for (const [index, radio] of all.entries())
        setOption(radio, 'txpower', level === 'high' ? '' : `${dbmAt(level, maxima[index])}`)
    },
  }),
}
