import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tokens } from '@router/console-kit/theme'
import type { Command } from 'commander'
import ts from 'typescript'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { entriesOf, packageFolders } from '../../entries'
import { brandSchema } from '../src/brand/brand-schema'
import { program } from '../src/cli/commands'
import { KIT_TABS } from '../src/features/tabs'
import { stockCatalogue } from '../src/firmware/catalogue'

/** Each tab as `route group.flag`. */
const routes = (): string[] => KIT_TABS.map(({ route, flag }) => `${route} ${flag.group}.${flag.key}`)

/** Each key with its parameters, which an override or a translation may use. */
const messageKeys = (): string[] =>
  [...stockCatalogue('en')].map(([key, text]) =>
    [key, ...[...new Set(text.match(/(?<=(?<!\{)\{)\w+/g))].sort().map((name) => `{${name}}`)].join(' '),
  )

const cssVariables = (): string[] => Object.values(tokens).flatMap((value) => value.match(/--[\w-]+/) ?? [])

/** One line for a value, and one for each value inside it. `*` stands for a key of the brand's choice. */
function optionLines(schema: z.core.JSONSchema.JSONSchema, path: string, isRequired = false): string[] {
  const { type, anyOf, properties = {}, required = [], items, additionalProperties } = schema
  if (anyOf) return anyOf.flatMap((choice) => optionLines(choice, path, isRequired))
  return [
    `${path}: ${schema.enum?.join(' | ') ?? type}${isRequired ? ', required' : ''}`,
    ...Object.entries(properties).flatMap(([key, value]) =>
      optionLines(value, `${path}.${key}`, required.includes(key)),
    ),
    ...(items ? optionLines(items, `${path}[]`) : []),
    ...(additionalProperties ? optionLines(additionalProperties, `${path}.*`) : []),
  ]
}

const brandOptions = (): string[] => optionLines(z.toJSONSchema(brandSchema, { io: 'input' }), 'brand')

function commandLines(command: Command): string[] {
  const options = command.options.map(({ flags, mandatory, argChoices, defaultValue }) =>
    [command.name(), flags, mandatory && 'required', argChoices?.join('|'), defaultValue && `default ${defaultValue}`]
      .filter(Boolean)
      .join(' '),
  )
  return [`${command.name()} ${command.usage()}`, ...options, ...command.commands.flatMap(commandLines)]
}

test.each([
  ['routes', routes],
  ['message-keys', messageKeys],
  ['css-variables', cssVariables],
  ['brand-options', brandOptions],
  ['command-flags', () => commandLines(program)],
])('the %s change only on purpose, with "npm run api:update"', async (name, lines) => {
  await expect(`${lines().sort().join('\n')}\n`).toMatchFileSnapshot(`promises/${name}.txt`)
})

describe('every stable export', () => {
  const sources = packageFolders()
    .flatMap(entriesOf)
    .filter(({ subpath }) => subpath !== './unstable' && subpath !== './manifests')
    .map(({ source }) => source)
  const compiled = ts.createProgram(sources, {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
    customConditions: ['router-source'],
    jsx: ts.JsxEmit.ReactJSX,
    types: [],
    noLib: true,
  })
  const checker = compiled.getTypeChecker()
  const exported = sources.flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(compiled.getSourceFile(file))),
  )

  test('is named as code in a doc', () => {
    const docs = join(import.meta.dirname, '../../../docs')
    const named = new Set(
      readdirSync(docs, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.md'))
        .flatMap((name) => readFileSync(join(docs, name), 'utf8').match(/```.*?```|`[^`]+`/gs) ?? [])
        .flatMap((code) => code.match(/\w+/g) ?? []),
    )
    expect(exported.map(({ name }) => name).filter((name) => !named.has(name))).toEqual([])
  })

  test('has a doc comment', () => {
    const undocumented = exported.filter((symbol) => {
      const declared = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
      return !declared.getDocumentationComment(checker).length
    })
    expect(undocumented.map(({ name }) => name)).toEqual([])
  })
})
