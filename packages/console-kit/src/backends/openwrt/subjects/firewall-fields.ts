import { byteLength } from '../../../model/parsers/text'
import { type Field, flag, matching, refuseField, text } from '../fields'
import { addSection, itemsOf, ofType, type Section, setItems, textOf } from '../uci'

/** The options by which fw4 narrows a rule or a redirect, or changes what it does. */
const CONDITIONS =
  `src_ip src_mac src_port src_dip src_dport dest_ip dest_port device direction ipset icmp_type helper mark
dscp limit start_date stop_date start_time stop_time weekdays monthdays utc_time extra`.split(/\s/)

/** Whether a section has a condition beside those that its fields show. */
export const hasConditionsBeyond = (section: Section, shown: readonly string[]): boolean =>
  CONDITIONS.some((option) => section.options[option] && !shown.includes(option))

export const enabled = flag('enabled', true)

// nftables refuses the whole rule set over a comment of more than 128 bytes, and fw4 adds to the name.
const MAX_NAME_BYTES = 100

export const ruleName = (field: string): Field<string> => ({
  ...text('name'),
  write(section, name) {
    if (byteLength(name) > MAX_NAME_BYTES) refuseField(field, { code: 'tooManyBytes', max: MAX_NAME_BYTES })
    // The fw4 of 23.05 escapes a quote in a way that nftables refuses too.
    if (/["\p{Cc}]/u.test(name)) refuseField(field, { code: 'quote' })
    text('name').write(section, name)
  },
})

/** One port or one range. */
export const portRange = (option: string): Field<string> => ({
  ...text(option),
  read: (section) =>
    matching(option, /^\d+([-:]\d+)?$/)
      .read(section)
      ?.replace(':', '-'),
})

type Protocol = 'all' | 'tcp+udp' | 'tcp' | 'udp'

const PROTOCOLS: Readonly<Record<string, Protocol>> = {
  '': 'tcp+udp',
  tcpudp: 'tcp+udp',
  'tcp udp': 'tcp+udp',
  tcp: 'tcp',
  udp: 'udp',
  all: 'all',
  any: 'all',
}

export const protocol: Field<Protocol> = {
  read: (section) => PROTOCOLS[[...itemsOf(section, 'proto')].sort().join(' ').toLowerCase()],
  write: (section, value) => setItems(section, 'proto', value.split('+')),
}

/** Adds a rule that blocks terminals. The first match wins, so it goes before every rule for all zones. */
export function addBlockingRule(config: Section[], name: string, options?: Section['options']): Section {
  const first = ofType(config, 'rule').find((rule) => textOf(rule, 'src') === '*')
  // It blocks what passes through the router. The console stays within the terminal's reach.
  return addSection(config, 'rule', name, { ...options, src: '*', dest: '*', proto: 'all', target: 'REJECT' }, first)
}

export const targetOf = (section: Section): string => textOf(section, 'target').toUpperCase()
