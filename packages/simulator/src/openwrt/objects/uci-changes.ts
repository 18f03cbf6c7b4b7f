import { addToList, type Section } from '../uci-file'

/** A staged change, as `uci.changes` lists it. */
export type Change =
  | ['add' | 'set', section: string, type: string]
  | ['set' | 'list-add', section: string, option: string, value: string]
  | ['remove', section: string, option?: string]
  | ['order', section: string, index: number]

/** Carries a change out on the sections of a file. One whose section has gone is passed over, as libuci does. */
export function replay(sections: Section[], change: Change): void {
  const [verb, name, key, value] = change
  const section = sections.find((other) => other.name === name)
  if (verb === 'add' || (verb === 'set' && value === undefined)) {
    if (section) section.type = key
    else sections.push({ name, type: key, anonymous: verb === 'add', options: {} })
  } else if (!section) return
  else if (verb === 'set') section.options[key] = value
  else if (verb === 'list-add') addToList(section.options, key, value)
  else if (verb === 'remove' && key) delete section.options[key]
  else {
    sections.splice(sections.indexOf(section), 1)
    if (verb === 'order') sections.splice(key, 0, section)
  }
}
