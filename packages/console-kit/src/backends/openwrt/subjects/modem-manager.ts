import { DeviceError } from '../../../device/device-error'
import { LONG_TIMEOUT_MS } from '../rpc'
import type { Router } from '../subject'
import { nameOf, type UbusCall } from '../ubus'
import { type Section, textOf } from '../uci'
import { modemsIn } from './modems'

/** The interfaces that dial with a modem, in the order of Home's cards. A script knows a modem by such a name. */
export const readModemSections = async (router: Router): Promise<Section[]> => modemsIn(await router.configs('network'))

export const isManaged = (modem: Section): boolean => textOf(modem, 'proto') === 'modemmanager'

/** Calls a script that runs mmcli. It gets a request of its own, so that a slow modem holds up no other read. */
export async function callScript<Reply>(router: Router, ...call: UbusCall): Promise<Partial<Reply>> {
  const reply = await router.send<Reply & { error: string }>(call, { timeoutMs: LONG_TIMEOUT_MS })
  if (reply.error) throw new DeviceError('rejected', { operation: nameOf(call), code: reply.error })
  return reply
}
