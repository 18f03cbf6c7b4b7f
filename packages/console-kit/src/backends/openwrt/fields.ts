import { DeviceError } from '../../device/device-error'
import { maskOf, prefixLengthOf } from '../../model/parsers/ip'
import { normalizeMac } from '../../model/parsers/mac'
import type { Problem } from '../../model/problem'
import { isOn, itemsOf, type Section, setFlag, setItems, setOption, textOf } from './uci'

/** How one field of the model lies in a section. */
export interface Field<Value> {
  /** `undefined` if the section holds something that the field cannot express. */
  read(section: Section): Value | undefined
  write(section: Section, value: Value): void
}

export type Fields<Value> = { readonly [Key in keyof Value]?: Field<Value[Key]> }

const entriesOf = (fields: object) => Object.entries(fields) as [string, Field<unknown>][]

export const readFields = <Value>(fields: Fields<Value>, section: Section): Partial<Value> =>
  Object.fromEntries(entriesOf(fields).map(([key, field]) => [key, field.read(section)])) as Partial<Value>

export function writeFields<Value>(fields: Fields<Value>, section: Section, changes: Partial<Value>): void {
  for (const [key, field] of entriesOf(fields)) {
    if (key in changes) field.write(section, changes[key as keyof Value])
  }
}

/** UCI checks nothing, so the back end refuses what would break a service. */
export function refuseField(field: string, problem: Problem): never {
  throw new DeviceError('invalid', { problems: { [field]: problem } })
}

/** Replaces the first one or two servers of a list, where they are given. `firstField` names the first in the form. */
export function setServers(
  section: Section,
  option: string,
  servers: readonly (string | undefined)[],
  firstField: string,
): void {
  if (servers.every((server) => server === undefined)) return
  const old = itemsOf(section, option)
  const shown = servers.map((server, index) => server ?? old[index] ?? '')
  // A list has no gaps, so a second server without a first would read back as the first.
  if (shown[1] && !shown[0]) refuseField(firstField, { code: 'required' })
  // Clearing a server ends the list, or one that the form never showed would take its place.
  setItems(section, option, shown.includes('') ? shown.filter(Boolean) : [...shown, ...old.slice(shown.length)])
}

export const text = (option: string, fallback = ''): Field<string> => ({
  read: (section) => textOf(section, option) || fallback,
  write: (section, value) => setOption(section, option, value),
})

/** A name that the model knows by another. `alias` turns each into the other. */
export const aliased = (option: string, alias: (name: string) => string): Field<string> => ({
  read: (section) => alias(textOf(section, option)),
  write: (section, name) => setOption(section, option, alias(name)),
})

/** An option that is expressible only if it is empty or matches. */
export const matching = (option: string, pattern: RegExp): Field<string> => ({
  ...text(option),
  read: (section) => [textOf(section, option)].find((value) => !value || pattern.test(value)),
})

export const flag = (option: string, fallback = false): Field<boolean> => ({
  read: (section) => isOn(section, option, fallback),
  write: (section, on) => setFlag(section, option, on, fallback),
})

export const whole = (option: string, fallback: number): Field<number | null> => ({
  read: (section) => (/^\d+$/.test(textOf(section, option)) ? Number(textOf(section, option)) : fallback),
  write: (section, value) => setOption(section, option, `${value ?? ''}`),
})

/** One MAC address, in any spelling. */
export const mac = (option: string): Field<string> => ({
  ...text(option),
  read: (section) => textOf(section, option) && normalizeMac(textOf(section, option)),
})

export const macList = (option: string): Field<string[]> => ({
  read: (section) => itemsOf(section, option).map((item) => normalizeMac(item) ?? item),
  write: (section, macs) => setItems(section, option, macs),
})

export const IPV4 = /^\d+(\.\d+){3}$/

/** An address and its mask: two options, or CIDR form. Of a list, the first entry is the one in question. */
export function addressWithMask(option: string, fallbackMask: string): Record<'address' | 'netmask', Field<string>> {
  const split = (section: Section) => (itemsOf(section, option)[0] ?? '').split('/')
  const setFirst = (section: Section, parts: readonly (string | number)[]) =>
    setItems(section, option, [parts.join('/'), ...itemsOf(section, option).slice(1)])
  const asMask = (suffix: string) => (/^\d+$/.test(suffix) ? maskOf(Number(suffix)) : suffix)
  return {
    address: {
      read: (section) => split(section)[0],
      write(section, address) {
        if (section.options[option]) setFirst(section, [address, ...split(section).slice(1)])
        else setOption(section, option, address)
      },
    },
    netmask: {
      read: (section) => asMask(split(section)[1] ?? textOf(section, 'netmask')) || fallbackMask,
      write(section, mask) {
        const [address = '', suffix] = split(section)
        if (suffix) setFirst(section, [address, suffix.includes('.') ? mask : prefixLengthOf(mask)])
        else setOption(section, 'netmask', mask)
      },
    },
  }
}
