import type { ModemSignal } from '../../../model/interfaces'
import { listIn } from '../rpc'

/** A group of mmcli's values, each a text or a list of texts. */
export type Group = Readonly<Record<string, unknown>>

/** What mmcli prints about a modem. */
export type Report = { modem?: { generic?: Group; '3gpp'?: Group; location?: { '3gpp'?: Group } } } | null

/** What the console's script on the router passes on from mmcli. */
export interface Reports {
  modem: Report
  sim: { sim?: { properties?: Group } } | null
}

/** A value of mmcli's, which has two dashes for none. */
export const known = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '--' ? value : undefined

export const listAt = (group: Group | undefined, key: string): string[] => listIn(group?.[key] as string[])

export function factsOf({ modem, sim }: Partial<Reports> = {}): ModemSignal {
  const { generic, '3gpp': cell } = modem?.modem ?? {}
  const radios = listAt(generic, 'access-technologies').join(' ').toUpperCase()
  return {
    model: known(generic?.model),
    imei: known(generic?.['equipment-identifier']),
    simNumber: known(sim?.sim?.properties?.iccid),
    operator: known(cell?.['operator-name']) ?? known(cell?.['operator-code']),
    technology: radios.replace('LTE 5GNR', '5G NSA').replace('NR', '') || undefined,
    signal: Number((generic?.['signal-quality'] as Group | undefined)?.value) || undefined,
  }
}
