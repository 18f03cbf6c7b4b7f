import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const kit = join(import.meta.dirname, '..')
const { exports } = JSON.parse(readFileSync(join(kit, 'package.json'), 'utf8'))
const entries = Object.entries(exports).flatMap(([name, { 'router-source': file }]) =>
  file ? [[name, join(kit, file)]] : [],
)

const program = ts.createProgram(
  entries.map(([, file]) => file),
  {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
    jsx: ts.JsxEmit.ReactJSX,
    types: [],
    noLib: true,
  },
)
const checker = program.getTypeChecker()
const exportsOf = (file: string) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))

test('the public names change only on purpose', async () => {
  const list = entries.map(
    ([name, file]) =>
      `# ${name}\n${exportsOf(file)
        .map((symbol) => symbol.name)
        .sort()
        .join('\n')}\n`,
  )
  await expect(list.join('\n')).toMatchFileSnapshot('public-names.txt')
})

test('every public export has a doc comment', () => {
  const undocumented = entries
    .flatMap(([, file]) => exportsOf(file))
    .filter((symbol) => {
      const declared = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
      return !declared.getDocumentationComment(checker).length
    })
  expect(undocumented.map(({ name }) => name)).toEqual([])
})
