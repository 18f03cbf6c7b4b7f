import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import type { Codec, WireOverride } from '@router/console-kit/webapi'
import type { Wire } from '../brand/brand'
import { filesBelow } from '../firmware/catalogue'
import { KIT_SOURCE } from '../paths'
import { unknown } from '../user-error'
import { loadWire, type Table, tablesOf } from './stock-wire'

const ENVELOPE = ['op', 'code', 't']

/** Commands and nested rows name their fields in code, where no table lists them. */
const wordsInCode = (): Set<string> =>
  new Set(
    filesBelow(KIT_SOURCE)
      .filter((file) => /(?<!\.test)\.ts$/.test(file) && /\bwebapi\b/.test(relative(KIT_SOURCE, file)))
      .flatMap((file) => readFileSync(file, 'utf8').match(/\w+/g) ?? []),
  )

function fieldProblems({ fields, values }: WireOverride, tables: Table[], words: Set<string>): string[] {
  const codecs = tables.flatMap((table) => Object.entries<Codec<unknown>>({ ...table.fields }))
  const names = codecs.flatMap(([, codec]) => codec.names)
  return Object.keys({ ...fields, ...values }).flatMap((field) => {
    if (ENVELOPE.includes(field))
      return `"${field}" belongs to the envelope, which overrides cannot change. Adapt it in the device's script.`
    const inModel = codecs.find(([key]) => key === field)?.[1].names
    return names.includes(field) || (words.has(field) && !inModel)
      ? []
      : `${unknown('field', field, inModel ?? names)} The stock wire's word goes on the left.`
  })
}

/** The overrides that would match nothing, and so be ignored. */
export async function wireProblems({ url = '', script = 'webapi', operations = {} }: Wire = {}): Promise<string[]> {
  const problems = url.endsWith(`/${script}`) ? [`wire.url: Give the script's folder, without "/${script}".`] : []
  if (!Object.keys(operations).length) return problems
  const stock = await loadWire()
  const known = stock.operations.map(({ name }) => name)
  const tables = Object.values(stock.bindings).flatMap(tablesOf)
  const words = wordsInCode()
  return problems.concat(
    Object.entries(operations).flatMap(([name, override]) => {
      if (!known.includes(name))
        return `wire.operations: ${unknown('operation', name, known)} Keys are the names of stock operations.`
      const own = tables.filter(({ read, write }) => read?.name === name || write?.name === name)
      return fieldProblems(override, own, words).map((problem) => `wire.operations.${name}: ${problem}`)
    }),
  )
}
