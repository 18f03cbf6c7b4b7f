import { createQueue } from '../../../device/timing'
import { HAS_MODEM_PACK, HAS_MODEM_PAGE, HAS_UQMI_LOCK, MAY_HAVE_MODEM_SCRIPTS } from '../../../host/brand-options'
import type { ModemSignal } from '../../../model/interfaces'
import { execCall, listIn, type ProgramResult } from '../rpc'
import { type Router, recent } from '../subject'
import { type Configs, ofType, type Section, textOf } from '../uci'
import { CELLULAR_PROTOCOLS, readLinks } from './interfaces'
import { factsOf, type Reports } from './mmcli'

interface ManagedModem {
  imei?: string
  /** In percent. */
  signal?: number | string
  technology?: string
  operator?: string
  iccid?: string
  device?: string
}

type Queue = ReturnType<typeof createQueue>

// It also waits for the calls of other browsers, and of the script that reads SMS.
const LOCKED_UQMI = '/usr/libexec/console-uqmi'
const IDENTITY_AGE_MS = 60_000
const DIALLING_AGE_MS = 180_000

export const modemsIn = ({ network }: Configs): Section[] =>
  ofType(network, 'interface').filter((section) => CELLULAR_PROTOCOLS.includes(textOf(section, 'proto')))

interface QmiRadio {
  type?: string
  rssi?: number
  rsrp?: number
}

interface QmiReplies {
  radios?: QmiRadio | QmiRadio[]
  network?: { plmn_description?: string; registration?: string; roaming?: boolean }
}

/** All that uqmi said when `readModem` last asked it about this modem. */
export const lastQmiReplies = ({ memory }: Router, modem: Section): QmiReplies =>
  memory.get(`replies ${textOf(modem, 'device')}`) ?? {}

async function readQmi(router: Router, device: string): Promise<ModemSignal> {
  // Calls that overlap take each other's replies.
  const inTurn = (router.memory.get('uqmi') as Queue | undefined) ?? createQueue(1)
  router.memory.set('uqmi', inTurn)
  async function ask<Reply>(fact: string): Promise<Reply | undefined> {
    const params = ['-s', '-t', '3000', '-d', device, `--get-${fact}`]
    const result = await inTurn(() =>
      router.readIfThere<ProgramResult>(
        ...execCall(
          HAS_UQMI_LOCK || (MAY_HAVE_MODEM_SCRIPTS && router.ubus.hasUqmiLock) ? LOCKED_UQMI : '/sbin/uqmi',
          params,
        ),
      ),
    )
    try {
      // A failure prints its cause as a JSON string too.
      return result?.code ? undefined : JSON.parse(`${result?.stdout}`)
    } catch {
      return undefined
    }
  }
  const [radios, [network, imei, simNumber]] = await Promise.all([
    ask<QmiRadio | QmiRadio[]>('signal-info'),
    recent(router, device, IDENTITY_AGE_MS, () =>
      Promise.all([ask<{ plmn_description?: string }>('serving-system'), ask<string>('imei'), ask<string>('iccid')]),
    ),
  ])
  if (HAS_MODEM_PACK) router.memory.set(`replies ${device}`, { radios, network })
  // 5G that rides on a 4G cell gives a list of the two.
  const [radio, second] = [radios].flat()
  const technology = second ? '5G NSA' : radio?.type?.toUpperCase().replace('NR', '')
  return { operator: network?.plmn_description, imei, simNumber, technology, signal: radio?.rssi ?? radio?.rsrp }
}

export async function readModem(router: Router, modem: Section, index: number): Promise<ModemSignal> {
  const device = textOf(modem, 'device')
  const protocol = textOf(modem, 'proto')
  if (protocol === 'qmi' && /^\/dev\/cdc-wdm\d$/.test(device)) {
    // While netifd dials, it runs uqmi itself.
    const isDialling = (await readLinks(router)).named(modem.name)?.pending
    return recent(router, `signal ${device}`, isDialling ? DIALLING_AGE_MS : 0, () => readQmi(router, device))
  }
  if (protocol !== 'modemmanager') return {}
  // The object below is a package of its own, which most routers lack, and it names only the first radio in use.
  if (HAS_MODEM_PAGE || (MAY_HAVE_MODEM_SCRIPTS && router.ubus.hasModemScript))
    return factsOf(await router.readIfThere<Reports>('console-modem', 'status', { modem: modem.name }))
  const modems = listIn((await router.readIfThere<{ modem: ManagedModem[] }>('modemmanager', 'info'))?.modem)
  const { imei, signal, technology, operator, iccid } =
    modems.find((other) => other.device === device) ?? modems[index] ?? {}
  return {
    operator,
    imei,
    simNumber: iccid,
    technology: technology?.toUpperCase(),
    signal: Number(signal) || undefined,
  }
}
