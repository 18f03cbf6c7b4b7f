import { type Router, type Subjects, unsupported } from '../../backends/openwrt/subject'
import { NO_DATA, NOT_FOUND } from '../../backends/openwrt/ubus'
import type { CallContext, Change, Snapshot } from '../../device/backend'
import { DeviceError } from '../../device/device-error'
import type { TimedRestart } from './model'

const path = '/etc/crontabs/root'
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6]
// Without a clock of its own, a router starts at the time of its newest file, and would restart again.
const RESTART = 'sleep 70 && touch /etc/banner && reboot'
// `@reboot` is a time, not a command.
const MAY_RESTART = /^\s*[\d*@]\S*\s.*\breboot\b/
const SCHEDULE =
  /^\s*(#?)\s*(\d\d?)\s+(\d\d?)\s+\*\s+\*\s+(\*|[0-6](?:[,-][0-6])*)\s+((?:(?:sleep|touch) [\w/]+ ?(?:&&|;) ?)*(?:\/sbin\/)?reboot(?: -f)?(?: *\d?&?> ?[\w/&.]+)*)\s*$/

async function readCrontab({ ubus, context, unwrap }: Router): Promise<string> {
  const answer = await ubus.read(context, ['file', 'read', { path }])
  return [NO_DATA, NOT_FOUND].includes(answer.status) ? '' : ((await unwrap<{ data: string }>(answer)).data ?? '')
}

/** The line that restarts the router, or else one that did before it was commented out. -2 if the form cannot say it. */
function restartLineIn(lines: readonly string[]): number {
  const [active, ...more] = lines.filter((line) => MAY_RESTART.test(line))
  if (active === undefined) return lines.findIndex((line) => SCHEDULE.test(line))
  return more.length || !SCHEDULE.test(active) ? -2 : lines.indexOf(active)
}

function parseLine(line = ''): TimedRestart & { command: string } {
  const [, comment = '#', minute = '0', hour = '4', days = '*', command = RESTART] = SCHEDULE.exec(line) ?? []
  const spans = days.split(',').map((span) => span.split('-').map(Number))
  return {
    enabled: !comment,
    time: [hour, minute].map((part) => part.padStart(2, '0')).join(':'),
    weekdays: EVERY_DAY.filter(
      (day) => days === '*' || spans.some(([first = 0, last = first]) => day >= first && day <= last),
    ),
    command,
  }
}

function formatLine({ enabled, time, weekdays, command }: TimedRestart & { command: string }): string {
  const [hour, minute] = time.split(':').map(Number)
  return `${enabled ? '' : '#'}${minute} ${hour} * * ${weekdays.length === 7 ? '*' : weekdays.join()} ${command}`
}

export const bindings: Subjects = {
  timedRestart: {
    isThere: async (router) => restartLineIn((await readCrontab(router)).split('\n')) !== -2,
    connect: (routerOf) => ({
      async read(context: CallContext): Promise<Snapshot<TimedRestart>> {
        const crontab = await readCrontab(routerOf(context))
        const lines = crontab.split('\n')
        const index = restartLineIn(lines)
        if (index === -2) unsupported(path)
        const { command: _, ...value } = parseLine(lines[index])
        return { value, revision: crontab }
      },

      async write(context: CallContext, { value, changed, current, seen }: Change<TimedRestart>) {
        if (!changed.length) return
        const router = routerOf(context)
        const [lines = [], seenLines = lines] = [current, seen].map((read) =>
          (read?.revision as string | undefined)?.split('\n'),
        )
        const index = restartLineIn(lines)
        if (lines[index] !== seenLines[restartLineIn(seenLines)]) throw new DeviceError('conflict', { operation: path })
        const line = formatLine({ ...parseLine(lines[index]), ...value })
        // cron ignores a last line that has no line end.
        if (lines.at(-1)) lines.push('')
        if (index < 0) lines.splice(-1, 0, line)
        else lines[index] = line
        await router.send(['file', 'write', { path, data: lines.join('\n') }])
        const { code } = await router.run('/etc/init.d/cron', 'reload')
        if (code) throw new DeviceError('rejected', { operation: 'cron', code: `${code}` })
      },
    }),
  },
}
