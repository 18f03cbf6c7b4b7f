import type { Machine } from '../machine'
import { type Args, type Caller, fail, stringIn, type UbusObject } from '../ubus-object'
import { anonymousName, formatUci, parseUci, type Section } from '../uci-file'
import { rpcd, type Staged, sessionOf } from './session'
import { type Change, replay } from './uci-changes'

const DEFAULT_TIMEOUT_SECONDS = 60

const pathOf = (config: string) => `/etc/config/${config}`
const validName = (name: unknown): string => (typeof name === 'string' && /^\w+$/.test(name) ? name : fail('invalid'))
const stagedBy = ({ machine, token }: Caller): Staged => sessionOf(machine, token)?.staged ?? {}

function withChanges({ files }: Machine, config: string, changes: readonly Change[] = []): Section[] {
  const sections = parseUci(files[pathOf(config)] ?? fail('notFound'))
  for (const change of changes) replay(sections, change)
  return sections
}

/** A file as the caller sees it: with the changes that its sign-in has staged. */
function open(args: Args, caller: Caller, action: 'read' | 'write'): { config: string; sections: Section[] } {
  const config = stringIn(args, 'config')
  if (!caller.may('uci', config, action)) fail('denied')
  return { config, sections: withChanges(caller.machine, config, stagedBy(caller)[config]) }
}

function find(sections: readonly Section[], name: string): Section | undefined {
  const [, type, index] = /^@(\S+)\[(-?\d+)]$/.exec(name) ?? []
  return type
    ? sections.filter((section) => section.type === type).at(Number(index))
    : sections.find((section) => section.name === name)
}

/** A method that stages changes. If it fails, it stages none. */
const staging =
  (work: (args: Args, sections: Section[], stage: (change: Change) => void, count: number) => unknown) =>
  (args: Args, caller: Caller) => {
    const { config, sections } = open(args, caller, 'write')
    const changes = [...(stagedBy(caller)[config] ?? [])]
    const created = changes.filter((change) => change.length === 3 && /add|set/.test(change[0])).length
    const stage = (change: Change) => {
      changes.push(change)
      replay(sections, change)
    }
    const data = work(args, sections, stage, withChanges(caller.machine, config).length + created)
    if (changes.length) stagedBy(caller)[config] = changes
    return data
  }

function asText(value: unknown): string {
  if (typeof value === 'boolean') return value ? '1' : '0'
  if (Number.isInteger(value)) return `${(value as number) >>> 0}`
  return typeof value === 'string' ? value : fail('invalid')
}

/** `set` replaces a list, and `add` appends to it. */
function merge({ name, options }: Section, values: unknown, stage: (change: Change) => void, appends = false) {
  for (const [key, value] of Object.entries(values as object)) {
    const option = validName(key)
    const old = options[option]
    const isList = Array.isArray(value)
    const [first, ...more] = [value].flat().map(asText)
    const replaces = isList ? !appends : Array.isArray(old) || !first
    if (old && replaces) stage(['remove', name, option])
    if (isList) for (const item of [first ?? fail('invalid'), ...more]) stage(['list-add', name, option, item])
    else if (first && first !== old) stage(['set', name, option, first])
  }
}

const dump = ({ anonymous, type, name, options }: Section, index?: number) => ({
  '.anonymous': anonymous,
  '.type': type,
  '.name': name,
  '.index': index,
  ...options,
})

/** Undoes a pending apply. Its changes are staged again. */
function rollBack(machine: Machine, at: number) {
  const state = machine.router.volatile(rpcd)
  const { token = '', snapshot = {}, staged } = state.pending ?? {}
  machine.commit(snapshot, at)
  Object.assign(state.sessions[token]?.staged ?? {}, staged)
  state.pending = undefined
}

/** rpcd's timer. */
export function rollBackIfDue(machine: Machine): void {
  const { deadline = Infinity } = machine.router.volatile(rpcd).pending ?? {}
  if (machine.now >= deadline) rollBack(machine, deadline)
}

function ownPending({ machine, token }: Caller) {
  const state = machine.router.volatile(rpcd)
  if ((state.pending ?? fail('noData')).token !== token) fail('denied')
  return state
}

export const uci: UbusObject = {
  get(args, caller) {
    const { sections } = open(args, caller, 'read')
    if (typeof args.section !== 'string') {
      const listed = sections.flatMap((section, index) =>
        (args.type ?? section.type) === section.type ? [[section.name, dump(section, index)]] : [],
      )
      return { values: Object.fromEntries(listed) }
    }
    const section = find(sections, args.section)
    if (typeof args.option !== 'string') return section && { values: dump(section) }
    return section?.options[args.option] && { value: section.options[args.option] }
  },

  set: staging((args, sections, stage) => {
    const section = find(sections, stringIn(args, 'section'))
    if (!section || !Object.keys(args.values ?? fail('invalid')).length) fail('notFound')
    merge(section, args.values, stage)
  }),

  add: staging((args, sections, stage, count) => {
    const type = stringIn(args, 'type')
    const name = args.name === undefined ? anonymousName(count + 1, type) : validName(args.name)
    // A name that is taken is no error: the values go into that section.
    if (find(sections, name)?.type !== type) stage([args.name ? 'set' : 'add', name, type])
    merge(find(sections, name) as Section, args.values ?? {}, stage, true)
    return { section: name }
  }),

  delete: staging((args, sections, stage) => {
    const { name, options } = find(sections, stringIn(args, 'section')) ?? fail('notFound')
    const wanted = args.options ?? args.option
    if (wanted === undefined) return stage(['remove', name])
    const present = [wanted].flat().filter((option) => options[`${option}`])
    for (const option of present.length ? present : fail('notFound')) stage(['remove', name, `${option}`])
  }),

  order: staging((args, sections, stage) => {
    for (const [index, name] of (Array.isArray(args.sections) ? args.sections : fail('invalid')).entries())
      stage(['order', (find(sections, `${name}`) ?? fail('notFound')).name, index])
  }),

  changes(args, caller) {
    const staged = stagedBy(caller)
    return { changes: args.config ? (staged[open(args, caller, 'read').config] ?? []) : staged }
  },

  revert(args, caller) {
    if (caller.machine.router.volatile(rpcd).pending) fail('denied')
    delete stagedBy(caller)[open(args, caller, 'write').config]
  },

  apply({ rollback, timeout }, caller) {
    const { machine, token } = caller
    const state = machine.router.volatile(rpcd)
    if (state.pending) {
      if (rollback) fail('denied')
      // It applies nothing, and destroys the other apply's snapshot.
      state.pending.snapshot = {}
      return
    }
    const staged = { ...stagedBy(caller) }
    const configs = Object.keys(staged)
    if (!configs.length) fail('noData')
    const filesBy = (text: (config: string) => string | undefined) =>
      Object.fromEntries(configs.map((config) => [pathOf(config), text(config)]))
    const snapshot = filesBy((config) => machine.files[pathOf(config)])
    machine.commit(filesBy((config) => formatUci(withChanges(machine, config, staged[config]))))
    for (const config of configs) delete stagedBy(caller)[config]
    const deadline = machine.now + Number(timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000
    if (rollback) state.pending = { token, deadline, snapshot, staged }
  },

  confirm(_, caller) {
    ownPending(caller).pending = undefined
  },

  rollback(_, caller) {
    ownPending(caller)
    rollBack(caller.machine, caller.machine.now)
  },
}
