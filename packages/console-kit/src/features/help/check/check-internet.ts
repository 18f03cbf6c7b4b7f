import type { Device } from '../../../device/device'
import { DeviceError } from '../../../device/device-error'
import { POPULAR_DOMAINS } from '../../diagnostics/popular-domains'
import { channelSteps } from './channel-step'
import { HINDRANCES, type InternetCheck, isOutage, OUTAGES } from './findings'
import { probe } from './reach-steps'
import { ruleSteps } from './rule-steps'
import { readUplinks, uplinkSteps } from './uplink-steps'

/** What `checkInternet` takes. */
export interface CheckOptions {
  /** The names and IPv4 addresses that the router pings. With none, it sends nothing. The default is well-known sites. */
  hosts?: readonly string[]
  /** `false` leaves out the scan, which disturbs the WiFi for a few seconds. */
  scans?: boolean
  signal?: AbortSignal
}

/**
 * Finds why the internet is down or slow. It changes nothing, and rejects only if the router does not answer.
 *
 * @example
 * const { verdict, steps } = await checkInternet(shop, { hosts: ['status.example'] })
 */
export async function checkInternet(
  device: Device,
  { hosts = POPULAR_DOMAINS, scans = true, signal }: CheckOptions = {},
): Promise<InternetCheck> {
  const uplinks = await readUplinks(device)
  const { answers, steps: reach } = await probe(device, uplinks, hosts, signal)
  const outward = [...uplinkSteps(uplinks, answers), ...reach]
  const isDown = answers === false || outward.some(({ fault }) => isOutage(fault))
  const steps = [
    ...outward,
    // No channel explains an outage.
    ...(await channelSteps(device, scans && !isDown, signal)),
    ...(await ruleSteps(device)),
  ]
  if (signal?.aborted) throw new DeviceError('cancelled')

  const firstOf = <Found extends string>(faults: readonly Found[]) =>
    faults.find((fault) => steps.some((step) => step.fault === fault))
  const unexplained = !answers && (isDown || uplinks.kind === 'none') ? 'no-answer' : undefined
  const verdict = firstOf(OUTAGES) ?? unexplained ?? firstOf(HINDRANCES) ?? (answers ? 'fine' : 'unknown')
  return { verdict, uplink: uplinks.kind, steps }
}
