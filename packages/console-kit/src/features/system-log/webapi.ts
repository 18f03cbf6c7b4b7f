import type { Binding, Bindings } from '../../backends/webapi/binding'
import { get } from '../../backends/webapi/operation'
import type { ReadingDriver } from '../../device/backend'
import { DeviceError } from '../../device/device-error'
import type { SystemLogEntry } from './model'

const read = get('get_log_list')

function toEntry(line: string): SystemLogEntry {
  const [, date, word = '', text = line] = /^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) (\w+):"(.*)"\s*$/.exec(line) ?? []
  const type = /^net$/i.test(word) ? 'network' : /^sys(tem)?$/i.test(word) ? 'system' : 'other'
  // A type that we do not know would be lost otherwise.
  return { date, type, text: date && type === 'other' && word !== type ? `${word}: ${text}` : text }
}

/** Sorting would shuffle the lines around a change of the clock, so a log that mostly ascends is only turned over. */
function newestFirst(entries: SystemLogEntry[]): SystemLogEntry[] {
  const dates = entries.flatMap(({ date }) => date ?? [])
  const ascents = dates.reduce((sum, date, index) => {
    const next = dates[index + 1] ?? date
    return sum + Number(next > date) - Number(next < date)
  }, 0)
  return ascents > 0 ? entries.reverse() : entries
}

const systemLog: Binding<ReadingDriver<SystemLogEntry[]>> = {
  read,
  connect: (call) => ({
    async read(context) {
      const { data } = await call(context, read)
      if (typeof data !== 'string') throw new DeviceError('unsupported', { operation: read.name })
      const lines = data.split(/[\r\n]/).filter((line) => line.trim())
      return { value: newestFirst(lines.map(toEntry)) }
    },
  }),
}

export const bindings: Bindings = {
  systemLog,
}
