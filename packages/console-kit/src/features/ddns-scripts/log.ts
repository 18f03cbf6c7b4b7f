// A line is the time, a level and a text. Those without a level are for debugging, and quote the account and its URL.
const WITH_LEVEL = /^ \d{6} +(EMERG|ALERT|CRIT|ERROR|WARN|note|info) : /
const FAILURE = /^ \d{6} +(EMERG|ALERT|CRIT|ERROR|WARN) : /
// The check is run again only if the name has led to the router's address.
const SUCCESS = /update successful|Rerun IP check/i
const START_OR_END = /PID '\d+' (started|terminated)/

/** What an owner needs of the updater's log, newest first: its messages, and the first line of each provider's answer. */
export const tellingLinesOf = (log: string): string[] =>
  log
    .replace(/: DDNS Provider answered:\n(?! \d{6} )/g, ': DDNS Provider answered: ')
    .split('\n')
    .filter((line) => WITH_LEVEL.test(line) || line.includes(': DDNS Provider answered:'))
    .reverse()

/** Whether the running updater's last try succeeded, or nothing before its first. */
export function outcomeOf(lines: readonly string[]): boolean | undefined {
  const last = lines.find(
    (line) => WITH_LEVEL.test(line) && [FAILURE, SUCCESS, START_OR_END].some((kind) => kind.test(line)),
  )
  return !last || START_OR_END.test(last) ? undefined : !FAILURE.test(last)
}
