import { execCall, type ProgramResult } from '../../backends/openwrt/rpc'
import type { Router } from '../../backends/openwrt/subject'
import type { TunnelFailure, TunnelStatus } from '../tunnel/model'

/** The name of OpenVPN's section and of its device. */
export const OPENVPN = 'console_vpn'

/** The interfaces of the three PPP clients. With `pptp-` before it, a name must fit into 15 characters. */
export const PPP_INTERFACES = { pptp: 'console_pp', l2tp: 'console_l2', either: 'console_vc' }

/** The lines that `router/console-vpn.sh` prints. */
export async function askScript(router: Router, ...params: string[]): Promise<string[]> {
  const { stdout = '' } = await router.read<ProgramResult>(...execCall('/usr/libexec/console-vpn', params))
  return stdout.split('\n').filter(Boolean)
}

type Fact = 'exit' | 'ipv6' | 'enabled' | 'address' | 'received' | 'sent' | 'uptime'

/** Where traffic leaves the router, and the state of OpenVPN's device. */
export const readState = async (router: Router): Promise<Partial<Record<Fact, string>>> =>
  Object.fromEntries((await askScript(router, 'state')).map((line) => line.split(' ')))

/** What a log says with each cause. The first that is there counts, as one failure brings others after it. */
export type Signs = readonly (readonly [TunnelFailure, RegExp])[]

/** The cause in what was logged since the last line that matches `success`. */
export function failureIn(log: readonly string[], success: RegExp, signs: Signs): TunnelStatus {
  const since = log.slice(log.findLastIndex((line) => success.test(line)) + 1)
  for (const [failure, sign] of signs) {
    const line = since.findLast((candidate) => sign.test(candidate))
    if (line) return { failure, logLine: line.replace(/^.*?[\w\])]: /, '') }
  }
  return {}
}
