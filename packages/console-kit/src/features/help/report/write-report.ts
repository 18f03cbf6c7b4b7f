import type { Device } from '../../../device/device'
import { toDeviceError } from '../../../device/device-error'
import { formatTime } from '../../../model/format'
import type { Source } from '../../../model/resource'
import { systemInfo } from '../../../model/system'
import { systemLog } from '../../system-log/model'
import type { CheckStep, InternetCheck } from '../check/findings'
import { HIDDEN, hiding, secretsIn } from '../hide-secrets'
import { settingsIn } from '../settings-in'
import type { Saveable } from '../subjects'

/** What goes into a support report. */
export interface ReportOptions {
  /** The result of `checkInternet`. */
  check?: InternetCheck
  /** The verdict in the user's words. */
  sentence?: string
  /** Settings and lists to read. */
  resources?: readonly Saveable[]
  /** Whether the user may see a resource, or one of its fields. The secrets of the others are still kept out of the log. */
  shows?(resource: Saveable, field?: string): boolean
}

const MAX_LOG_LINES = 500

interface Read {
  readonly resource: Saveable
  readonly value?: unknown
  readonly failure?: string
}

/** One after the other, and none after the router has gone: a burst of failures would end the sign-in. */
async function readAll(device: Device, resources: readonly Source[]): Promise<Read[]> {
  const reads: Read[] = []
  for (const resource of resources) {
    try {
      reads.push({ resource, value: await device.read(resource) })
    } catch (thrown) {
      const { kind } = toDeviceError(thrown)
      if (kind === 'unreachable' || kind === 'unauthorized') throw thrown
      reads.push({ resource, failure: kind })
    }
  }
  return reads
}

function stepLine({ id, isUnchecked, fault, terminals = [], lossPercent, delayMs }: CheckStep): string {
  const figures = delayMs === undefined ? [] : [`${lossPercent}% loss, ${delayMs} ms`]
  return [`${id}:`, isUnchecked ? 'not checked' : (fault ?? 'ok'), ...terminals, ...figures].join(' ')
}

/** The verdict, versions, settings and log as text, without a secret. */
export async function writeReport(
  device: Device,
  { check, sentence = '', resources = [], shows = () => true }: ReportOptions,
): Promise<string> {
  const { model, firmwareVersion, uptimeSeconds } = await device.read(systemInfo)
  const reads = (await readAll(device, resources)).filter(({ failure }) => failure !== 'unsupported')
  const hide = hiding(reads.flatMap(({ resource, value }) => secretsIn(value, resource.secrets)))

  function settingLines({ resource, value, failure }: Read): string[] {
    if (failure) return [`${resource.id}: not read (${failure})`]
    function shown(field: string, held: unknown) {
      if (field && !shows(resource, field)) return undefined
      if (resource.secrets?.includes(field)) return HIDDEN
      return typeof held === 'string' ? hide(held) : held
    }
    return ([value].flat() as object[]).map((entry) => `${resource.id}: ${JSON.stringify(settingsIn(entry), shown)}`)
  }

  async function logLines(): Promise<string[]> {
    // A secret that is not known cannot be looked for.
    const unread = reads.find(({ resource, failure }) => failure && resource.secrets)
    if (unread) return [`left out, as it may hold a secret of ${unread.resource.id}`]
    const entries = await device.read(systemLog)
    return entries.slice(0, MAX_LOG_LINES).map(({ date = '', text }) => `${date} ${hide(text)}`)
  }

  return [
    `# Support report, ${formatTime(Date.now() / 1000)} UTC`,
    hide(`verdict: ${check?.verdict ?? 'not checked'}\n${sentence}`.trim()),
    ...(check?.steps.map(stepLine) ?? []),
    '\n# Router',
    hide(`model: ${model ?? '?'}\nfirmware: ${firmwareVersion ?? '?'}`),
    `uptime: ${uptimeSeconds ?? '?'} s\nuplink: ${check?.uplink ?? '?'}`,
    '\n# Settings',
    ...reads.filter(({ resource }) => shows(resource)).flatMap(settingLines),
    '\n# Log, newest first',
    ...(await logLines().catch((error) => [`not read (${toDeviceError(error).kind})`])),
    '',
  ].join('\n')
}
