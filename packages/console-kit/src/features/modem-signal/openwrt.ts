import { type Router, reading, type Subjects } from '../../backends/openwrt/subject'
import { callScript, isManaged, readModemSections } from '../../backends/openwrt/subjects/modem-manager'
import { lastQmiReplies, readModem } from '../../backends/openwrt/subjects/modems'
import type { Section } from '../../backends/openwrt/uci'
import type { CellQuality, ModemReception } from './model'

type Values = Readonly<Record<string, unknown>> | undefined

/** Modems have placeholders for no value, such as -3276.8. */
function measured(value: unknown): number | undefined {
  const number = Number.parseFloat(`${value}`)
  return Math.abs(number) < 200 ? number : undefined
}

// No radio hears 0 dBm.
const qualityOf = (values: Values): CellQuality => ({
  rsrp: measured(values?.rsrp) || undefined,
  rsrq: measured(values?.rsrq),
  sinr: measured(values?.snr),
})

/** By the names that both mmcli and uqmi have for their radios. */
async function readRadios(router: Router, modem: Section, index: number): Promise<Record<string, Values>> {
  if (isManaged(modem)) {
    type Reply = { signal: { modem?: { signal?: Record<string, Values> } } }
    const { signal } = await callScript<Reply>(router, 'console-modem', 'signal', { modem: modem.name })
    return signal?.modem?.signal ?? {}
  }
  await readModem(router, modem, index)
  return Object.fromEntries([lastQmiReplies(router, modem).radios].flat().map((radio) => [radio?.type, radio]))
}

export const bindings: Subjects = {
  modemReception: reading(async (router) =>
    Promise.all(
      (await readModemSections(router)).map(async (modem, index): Promise<ModemReception> => {
        const radios = await readRadios(router, modem, index)
        const older = ['umts', 'wcdma', 'gsm'].map((name) => measured(radios[name]?.rssi))
        const nr = qualityOf(radios['5g'] ?? radios['5gnr'])
        return { lte: qualityOf(radios.lte), nr, signal: older.find(Boolean) }
      }),
    ),
  ),
}
