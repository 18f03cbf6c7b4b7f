import { settings } from '../../backends/openwrt/editable'
import { command, reading, type Subject, type Subjects } from '../../backends/openwrt/subject'
import { callScript, isManaged, readModemSections } from '../../backends/openwrt/subjects/modem-manager'
import { modemsIn } from '../../backends/openwrt/subjects/modems'
import { withoutPreferenceIfSteered } from '../../backends/openwrt/subjects/mwan3'
import { type Section, setOption } from '../../backends/openwrt/uci'
import { HAS_FAILOVER } from '../../host/brand-options'
import { hasOwnCode, hasTab } from '../../host/image-contents'
import { connectionMapping, metricOf } from '../cellular/openwrt'
import type { ModemChoice, ModemNetwork, SimCode } from './model'
import { readDetails } from './openwrt-details'

const byMetric = (subject: Subject) => (HAS_FAILOVER ? withoutPreferenceIfSteered(subject) : subject)

/** A method of the router's script, which takes texts. */
const method = <Input extends ModemChoice>(name: string, argumentsOf?: (input: Input) => object) =>
  command<Input>(
    async (router, input) => {
      await callScript(router, 'console-modem', name, { modem: input.modem, ...argumentsOf?.(input) })
    },
    async (router) => (await readModemSections(router)).some(isManaged),
  )

const priority = () =>
  byMetric(
    settings<{ preferredModule: number }, [Section, Section]>({
      configs: ['network'],
      find(configs) {
        const [first, second] = modemsIn(configs)
        return first && second && [first, second]
      },
      read: ([first, second]) => ({ preferredModule: metricOf(second) < metricOf(first) ? 2 : 1 }),
      write([first, second], { preferredModule }) {
        if (!preferredModule) return
        // They trade places, so that the cable keeps its own.
        const low = Math.min(metricOf(first), metricOf(second))
        const high = Math.max(metricOf(first), metricOf(second), low + 1)
        setOption(first, 'metric', `${preferredModule === 1 ? low : high}`)
        setOption(second, 'metric', `${preferredModule === 1 ? high : low}`)
      },
    }),
  )

export const bindings: Subjects = {
  modemDetails: reading(
    async (router) =>
      Promise.all((await readModemSections(router)).map((section, index) => readDetails(router, section, index))),
    async (router) => (await readModemSections(router)).length,
  ),

  watchReception: method('watch'),

  scanOperators: method('scan'),

  setModemNetwork: method<ModemChoice & Partial<ModemNetwork>>('setNetwork', (changes) => ({
    type: changes.networkType,
    roaming: changes.allowRoaming === undefined ? '' : `${Number(changes.allowRoaming)}`,
    iptype: changes.ipType,
    operator: changes.operatorCode,
    bands: changes.bands && (changes.bands.join('|') || 'any'),
  })),

  sendSimCode: method<SimCode>('sendCode', ({ action, code, newPin, triesLeft }) => ({
    action,
    code,
    newPin,
    tries: `${triesLeft ?? ''}`,
  })),

  switchSim: method<ModemChoice & { slot: number }>('setSlot', ({ slot }) => ({ slot: `${slot}` })),

  secondCellularConnection: byMetric(settings({ ...connectionMapping, find: (configs) => modemsIn(configs)[1] })),

  ...((hasTab('/network/sims') || hasOwnCode()) && { modemPriority: priority() }),
}
