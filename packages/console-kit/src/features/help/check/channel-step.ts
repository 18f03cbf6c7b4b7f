import type { Device } from '../../../device/device'
import { radio2 } from '../../../model/interfaces'
import type { Command } from '../../../model/resource'
import type { NearbyNetwork, WifiScanRequest } from '../../survey/model'
import { loudness, quietestChannel } from '../../survey/wifi-channels'
import { type CheckStep, judge, orUnknown } from './findings'

// Named by its id, so that an image without the survey gets none of it.
export const scan: Command<WifiScanRequest, NearbyNetwork[]> = { kind: 'command', id: 'wifiScan', harmless: true }

/** This many audible networks make a crowd. */
const CROWD = 4
/** About -80 dBm, below which a radio no longer waits for the other. */
const AUDIBLE = 0.28
const OVERLAP_CHANNELS = 4

/** Whether the 2.4 GHz channel is crowded. With `mayScan` off, or a channel that the router does not tell, it is not known. */
export async function channelSteps(device: Device, mayScan: boolean, signal?: AbortSignal): Promise<CheckStep[]> {
  const { enabled, channel = 0 } = (await orUnknown(device.read(radio2))) ?? {}
  if (enabled === false) return []
  const networks = mayScan && channel ? await orUnknown(device.run(scan, { band: '2.4g' }, { signal })) : undefined
  const rivals = networks?.filter(
    (network) => Math.abs(Number(network.channel) - channel) < OVERLAP_CHANNELS && loudness(network) > AUDIBLE,
  )
  const quietest = networks && quietestChannel('2.4g', networks)
  const step = judge('channel', rivals && rivals.length < CROWD, 'crowded', '/wifi/2.4g')
  return [step.fault && quietest !== channel ? { ...step, quietest } : step]
}
