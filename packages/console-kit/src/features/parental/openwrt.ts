import { collection } from '../../backends/openwrt/editable'
import { type Fields, mac, readFields, writeFields } from '../../backends/openwrt/fields'
import { zoneAlias } from '../../backends/openwrt/roles'
import type { Subjects } from '../../backends/openwrt/subject'
import {
  addBlockingRule,
  enabled,
  hasConditionsBeyond,
  protocol,
  ruleName,
} from '../../backends/openwrt/subjects/firewall-fields'
import { isParental } from '../../backends/openwrt/subjects/firewall-sections'
import {
  addSection,
  itemsOf,
  named,
  OWN_PREFIX,
  ofType,
  removeSection,
  type Section,
  setOption,
  setOptions,
  textOf,
} from '../../backends/openwrt/uci'
import type { ParentalRule } from './model'

const DAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat']
const END_OF_DAY = '23:59:59'
// fw4 matches the day and the hour each by itself, so a night needs a second rule for its morning.
const MORNING = '_morning'

const fields: Fields<ParentalRule> = { enabled, mac: mac('src_mac'), description: ruleName('description') }

const morningOf = (rule: Section, config: readonly Section[]) => named(config, rule.name + MORNING)

const timeOf = (rule: Section, option: string): string | undefined =>
  /^(\d\d?:\d\d)(:00)?$/.exec(textOf(rule, option))?.[1]?.padStart(5, '0')

function weekdaysOf(rule: Section): number[] | undefined {
  const days = itemsOf(rule, 'weekdays').map((name) =>
    DAYS.findIndex((day) => name.toLowerCase().startsWith(day.toLowerCase())),
  )
  return days.includes(-1) ? undefined : [...DAYS.keys()].filter((day) => !days.length || days.includes(day))
}

const dayNames = (days: readonly number[], shift = 0): string =>
  days.length === DAYS.length ? '' : days.map((day) => DAYS[(day + shift) % 7]).join(' ')

function read(rule: Section, config: readonly Section[]): Partial<ParentalRule> {
  const morning = morningOf(rule, config)
  const startTime = timeOf(rule, 'start_time')
  const stop = timeOf(rule, 'stop_time')
  const afterMidnight = morning ? timeOf(morning, 'stop_time') : '00:00'
  const sameDay = !morning && startTime && stop && stop > startTime ? stop : undefined
  return {
    ...readFields(fields, rule),
    startTime,
    endTime: textOf(rule, 'stop_time') === END_OF_DAY ? afterMidnight : sameDay,
    weekdays: weekdaysOf(rule),
  }
}

const morningOptions = (rule: Section, { endTime, weekdays = [] }: Partial<ParentalRule>): Section['options'] => ({
  ...rule.options,
  start_time: '00:00:00',
  stop_time: `${endTime}:00`,
  weekdays: dayNames(weekdays, 1),
})

/** Whether someone has changed one half of a night without the other. */
function halvesDiffer(rule: Section, config: readonly Section[]): boolean {
  const morning = morningOf(rule, config)
  const expected = { ...rule, options: morningOptions(rule, read(rule, config)) }
  return (
    !!morning &&
    Object.keys({ ...morning.options, ...expected.options }).some(
      (option) => textOf(morning, option) !== textOf(expected, option),
    )
  )
}

function write(rule: Section, changes: Partial<ParentalRule>, config: Section[]) {
  const period = { ...read(rule, config), ...changes }
  const { startTime = '', endTime = '' } = period
  const overnight = endTime < startTime
  writeFields(fields, rule, changes)
  if (changes.startTime) setOption(rule, 'start_time', `${startTime}:00`)
  if (changes.endTime || overnight !== (textOf(rule, 'stop_time') === END_OF_DAY))
    setOption(rule, 'stop_time', overnight ? END_OF_DAY : `${endTime}:00`)
  if (changes.weekdays) setOption(rule, 'weekdays', dayNames(changes.weekdays))

  const morning = morningOf(rule, config)
  if (!overnight || endTime === '00:00') return removeSection(config, morning)
  // The morning is found by the evening's name, which an anonymous section does not keep.
  const evening = /^cfg[\da-f]{6}$/.test(rule.name) ? rename(rule, config) : rule
  const kept = morning ?? addSection(config, 'rule', evening.name + MORNING, {}, config[config.indexOf(evening) + 1])
  for (const option of Object.keys(kept.options)) if (!rule.options[option]) setOption(kept, option)
  setOptions(kept, morningOptions(rule, period))
}

/** Puts a named copy in the rule's place. */
function rename(rule: Section, config: Section[]): Section {
  const copy = addSection(config, 'rule', `${OWN_PREFIX}parental`, rule.options, rule)
  removeSection(config, rule)
  return copy
}

export const bindings: Subjects = {
  parentalRules: collection<ParentalRule>({
    config: 'firewall',
    // An access point only bridges its terminals' traffic.
    list: (config, { isAccessPoint }) =>
      !isAccessPoint &&
      ofType(config, 'rule').filter(
        (rule) =>
          isParental(rule) && !(rule.name.endsWith(MORNING) && named(config, rule.name.slice(0, -MORNING.length))),
      ),
    read,
    saysMore: (rule, config, roles) =>
      !/^(all|tcp\+udp)$/.test(`${protocol.read(rule)}`) ||
      !/^(\*|lan) (\*|wan) (any)?$/.test(
        ['src', 'dest', 'family'].map((option) => zoneAlias(textOf(rule, option), roles)).join(' '),
      ) ||
      // fw4 passes over a rule that has its days as a list.
      Array.isArray(rule.options.weekdays) ||
      hasConditionsBeyond(rule, ['src_mac', 'start_time', 'stop_time', 'weekdays']) ||
      halvesDiffer(rule, config),
    create: (config) => addBlockingRule(config, `${OWN_PREFIX}parental`),
    write,
    remove: (rule, config) => removeSection(config, morningOf(rule, config)),
  }),
}
