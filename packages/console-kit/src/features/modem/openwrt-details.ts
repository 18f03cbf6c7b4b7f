import type { Router } from '../../backends/openwrt/subject'
import { factsOf, type Group, known, listAt, type Report, type Reports } from '../../backends/openwrt/subjects/mmcli'
import { callScript, isManaged } from '../../backends/openwrt/subjects/modem-manager'
import { lastQmiReplies, readModem } from '../../backends/openwrt/subjects/modems'
import { type Section, textOf } from '../../backends/openwrt/uci'
import type { ModemDetails, ModemNetwork } from './model'

interface Status extends Reports {
  location: Report
  scan: Report | ModemDetails['scan']
  trial: ModemDetails['trial']
  trialId: string
  trialOf: string
}

/** 0 stands for none. */
const fromHex = (value: unknown): number | undefined => Number.parseInt(`${value}`, 16) || undefined

function stateOf({ state, 'state-failed-reason': reason }: Group): ModemDetails['state'] {
  if (state === 'failed') return reason === 'sim-missing' ? 'no-sim' : 'absent'
  if (state === 'locked' || state === 'searching') return state
  return /registered|connect/.test(`${state}`) ? 'registered' : 'idle'
}

function simLockOf(generic: Group, cell?: Group): ModemDetails['simLock'] {
  if (!known(generic.sim)) return undefined
  // A SIM that works may still name its second PIN, and a lock to one carrier is not the SIM's.
  if (generic.state === 'locked') return /^sim-(pin|puk)$/.exec(`${generic['unlock-required']}`)?.[1] as 'pin' | 'puk'
  if (!cell?.['enabled-locks']) return undefined
  return listAt(cell, 'enabled-locks').includes('sim') ? 'on' : 'off'
}

function networkOf(section: Section, bands: string[], allowed: string[]): Partial<ModemNetwork> {
  const isLocked = bands.some((band) => !allowed.includes(band))
  return {
    networkType: textOf(section, 'allowedmode').replace('4g|5g', '5g').replace('any', '') || 'auto',
    allowRoaming: textOf(section, 'allow_roaming') !== '0',
    ipType: textOf(section, 'iptype') || 'auto',
    operatorCode: textOf(section, 'plmn') || 'auto',
    ...(bands[0] && { bands: bands.filter((band) => isLocked && allowed.includes(band)) }),
  }
}

function operatorsOf(cell: Group | undefined, scan?: Status['scan']): [string, string][] {
  const inUse = `operator-code: ${cell?.['operator-code']}, operator-name: ${cell?.['operator-name']}, access`
  return [inUse, ...listAt((scan as Report)?.modem?.['3gpp'], 'scan-networks')].flatMap((line) => {
    const [, code, name = ''] = /^operator-code: (\d+), operator-name: (.*), access/.exec(line) ?? []
    return code ? [[code, name]] : []
  })
}

async function readManaged(router: Router, section: Section): Promise<ModemDetails> {
  const id = section.name
  const status = await callScript<Status>(router, 'console-modem', 'status', { modem: id })
  const { modem, location, scan, trial, trialId, trialOf } = status
  const { generic, '3gpp': cell } = modem?.modem ?? {}
  const always = { id, trial: trial || undefined, trialId, isSlotTrial: trialOf === 'slot' }
  if (!generic) return { ...always, state: 'absent' }
  const state = stateOf(generic)
  const place = location?.modem?.location?.['3gpp']
  const simLock = simLockOf(generic, cell)
  const triesPattern = simLock === 'puk' ? /sim-puk \((\d+)/ : /sim-pin \((\d+)/
  const tries = triesPattern.exec(`${generic['unlock-retries']}`)?.[1]
  const { signal: _, ...facts } = factsOf(status)
  const bands = listAt(generic, 'supported-bands')
  const modes = `${generic['supported-modes']}`
  return {
    ...always,
    ...facts,
    state,
    phoneNumber: listAt(generic, 'own-numbers')[0],
    isRoaming: state === 'registered' ? /roaming/.test(`${cell?.['registration-state']}`) : undefined,
    cellId: fromHex(place?.cid),
    areaCode: fromHex(place?.tac) ?? fromHex(place?.lac),
    slot: Number(generic['primary-sim-slot']) || undefined,
    slots: listAt(generic, 'sim-slots').flatMap((path, index) => (path === '/' ? [] : index + 1)),
    simLock,
    triesLeft: tries ? Number(tries) : undefined,
    network: simLock && state !== 'locked' ? networkOf(section, bands, listAt(generic, 'current-bands')) : undefined,
    networkChoices: {
      networkType: ['auto', ...['5g', '4g', '3g'].filter((type) => RegExp(`allowed: (4g, )?${type};`).test(modes))],
      ipType: ['auto', ...listAt(generic, 'supported-ip-families').filter((family) => family.startsWith('ipv'))],
      bands,
    },
    operators: operatorsOf(cell, scan),
    scan: typeof scan === 'string' ? scan : undefined,
  }
}

export async function readDetails(router: Router, section: Section, index: number): Promise<ModemDetails> {
  if (isManaged(section)) return readManaged(router, section)
  const { signal: _, ...facts } = await readModem(router, section, index)
  const { registration, roaming } = lastQmiReplies(router, section).network ?? {}
  const state = registration === 'registered' || registration === 'searching' ? registration : undefined
  return { ...facts, id: section.name, state, isRoaming: roaming }
}
