import { join, relative, sep } from 'node:path'
import { aclOf, PACKS, type Rights } from '@router/console-kit/manifests'
import { expect, test } from 'vitest'
import { BACKENDS } from '../src/brand/backends'
import { bindKit, tableCode } from '../src/features/bindings'
import { checkFilesOf, checkListCode } from '../src/features/checks'
import { KIT_MANIFESTS } from '../src/features/manifests'
import { select } from '../src/features/selection'
import { KIT_TABS } from '../src/features/tabs'
import { stockCatalogue } from '../src/firmware/catalogue'
import { KIT_SOURCE } from '../src/paths'

// These files follow from the manifests. `npm run generate` rewrites them.

const ROOT = join(import.meta.dirname, '../../..')
const NOTE = 'Generated from the manifests by `npm run generate`.'

function specifier(from: string, file: string) {
  const path = relative(from, file)
    .replaceAll(sep, '/')
    .replace(/\.tsx?$/, '')
  return path.startsWith('.') ? path : `./${path}`
}

const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

const code = (items: readonly string[]) => items.map((item) => `\`${item}\``).join(', ')

const selectAll = async (backend) => select(await bindKit(backend), { backend, packs: Object.keys(PACKS) })

test.each([
  ['webapi', 'Bindings', '../backends/webapi/binding'],
  ['openwrt', 'Subjects', '../backends/openwrt/subject'],
])("the kit's table of %s bindings", async (backend, type, from) => {
  const folder = join(KIT_SOURCE, 'stock')
  const files = (await bindKit(backend)).flatMap(({ pack, bindingFile }) => (!pack && bindingFile) || [])
  const specifiers = files.map((file) => specifier(folder, file))
  await expect(
    `// ${NOTE}\nimport type { ${type} } from '${from}'\n${tableCode(specifiers, type)}`,
  ).toMatchFileSnapshot(join(folder, `${backend}-bindings.ts`))
})

test("the kit's list of checks", async () => {
  const folder = join(KIT_SOURCE, 'stock')
  const files = checkFilesOf(KIT_MANIFESTS.filter(({ pack }) => !pack)).map((file) => specifier(folder, file))
  await expect(
    `// ${NOTE}\nimport type { Check } from '../model/check'\n${checkListCode(files, 'Check[]')}`,
  ).toMatchFileSnapshot(join(folder, 'checks.ts'))
})

test('a story for each tab', async () => {
  const folder = join(ROOT, 'stories')
  const onWebapi = (await selectAll('webapi')).tabs.map(({ route }) => route)
  const imports = KIT_TABS.map(
    ({ component }) => `import { ${component.name} } from '${specifier(folder, component.file)}'`,
  )
  const stories = KIT_TABS.map(({ route, component, props = {} }) => {
    const name = route.replace(/[/_](.)/g, (_, first) => first.toUpperCase()).replace(/\W/g, '')
    const backend = onWebapi.includes(route) ? 'webapi' : 'openwrt'
    return `export const ${name} = screenStory(${component.name}, '${backend}', ${JSON.stringify(props)})`
  })
  const text = [
    `// ${NOTE}`,
    "import { Dashboard } from '@router/console-kit'",
    ...new Set(imports),
    "import { screenStory } from './support'",
    "\nexport default { title: 'Screens', tags: ['!autodocs'] }\n",
    "export const Home = screenStory(Dashboard, 'webapi', {})",
    ...stories,
  ]
  await expect(`${text.join('\n')}\n`).toMatchFileSnapshot(join(folder, 'screens.stories.tsx'))
})

const rightsIn = (rights: Rights = {}) =>
  Object.values(rights).flatMap((objects) =>
    Array.isArray(objects)
      ? objects
      : Object.entries(objects).map(([object, actions]) => `${object}: ${actions.join(' ')}`),
  )

test('the tables of tabs, resources and grants', async () => {
  const english = stockCatalogue('en')
  const selections = await Promise.all(BACKENDS.map(selectAll))
  const backendsOf = (route) => BACKENDS.filter((_, index) => selections[index].tabs.some((tab) => tab.route === route))
  const isOnOpenwrt = (route, packs) =>
    select(selections[1].known, { backend: 'openwrt', packs }).tabs.some((tab) => tab.route === route)
  function packOf(route) {
    const packs = isOnOpenwrt(route, []) ? [] : Object.keys(PACKS).filter((pack) => isOnOpenwrt(route, [pack]))
    return packs.length ? `${code(packs)}, on openwrt` : ''
  }
  const tabs = KIT_TABS.map(({ title, route, flag, component, feature }) => [
    english.get(title),
    code([route]),
    code([`${flag.group}.${flag.key}`]),
    code([component.name]),
    backendsOf(route).join(', '),
    feature.pack ? code([feature.pack]) : packOf(route),
  ])
  const [webapi, openwrt] = selections.map(({ known }) => known)
  const resources = webapi.map(({ id, requires = [], bindings }, index) => [
    code([id]),
    code(requires),
    code(Object.keys(bindings)),
    code(Object.keys(openwrt[index].bindings)),
  ])
  const engine = aclOf([])
  const grants = [{ id: 'Every image', rpcd: engine }, ...openwrt].flatMap(({ id, rpcd }) =>
    [[id, rpcd], ...Object.entries(rpcd?.byResource ?? {}).map(([name, own]) => [`${id}, for ${code([name])}`, own])]
      .filter(([, part]) => part?.uci || part?.read || part?.write)
      .map(([name, part]) => [name, code(part.uci ?? []), code(rightsIn(part.read)), code(rightsIn(part.write))]),
  )
  await expect(`<!-- ${NOTE} -->

# Tabs and features

The [glossary](glossary.md) explains the terms. [Screens](screens.md) says how each tab behaves.

## Tabs

The flag is the tab's group and key in the menu file. A tab with a pack is only in images that choose the pack.

${table(['Tab', 'Route', 'Flag', 'Component', 'Back ends', 'Pack'], tabs)}

## Resources

${table(['Feature', 'Requires', 'On webapi', 'On OpenWrt'], resources)}

## Grants on OpenWrt

A package grants only what the features in its image need. Any file that is changed also brings the \`uci\` methods that
stage, apply and confirm.

${table(['Feature', 'Changes these files', 'Reads', 'Also may'], grants)}
`).toMatchFileSnapshot(join(ROOT, 'docs/features.md'))
})
