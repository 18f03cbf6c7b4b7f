import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { BackendName } from '@router/console-kit/manifests'
import { normalizePath, type Plugin } from 'vite'
import type { BoundFeature } from '../features/bindings'
import { serves } from '../features/own-drivers'
import type { Selection } from '../features/selection'
import { KIT_TABS, type Tab } from '../features/tabs'
import { importSource } from '../import-source'
import { KIT_SOURCE } from '../paths'
import { sourcesOf } from './page-sources'

type Bindings = BoundFeature['bindings']

/** A file may declare its resource beside its messages, but the kit's components and styles do not load here. */
const kitWithoutViews: Plugin = {
  name: 'kit-without-views',
  enforce: 'pre',
  load: (id) =>
    id === normalizePath(join(KIT_SOURCE, 'index.ts'))
      ? "export * from './device'; export const defineMessages = () => ({})"
      : undefined,
}

/** The bindings of the resources that these files export from `bindWebapi`. */
async function carriedBindings(files: Iterable<string>): Promise<Bindings> {
  const bindings: Record<string, object> = {}
  for (const file of [...files].filter((name) => readFileSync(name, 'utf8').includes('bindWebapi'))) {
    // A file that only runs in a browser leaves its resources untested.
    const exported = await importSource<object>(file, [kitWithoutViews]).catch(() => ({}))
    for (const value of Object.values<{ id?: string; webapi?: object } | undefined>({ ...exported }))
      if (value?.id && value.webapi) bindings[value.id] = value.webapi
  }
  return bindings
}

/** What a stock screen needs that a page at `route` shows. Twins share a component, and only their route tells them apart. */
function needsOfScreen(name: string, route: string): readonly string[] {
  const twins = KIT_TABS.filter(({ component }) => component.name === name)
  const replaced = twins.find((tab) => tab.route === route)
  const isCommon = (id: string) => twins.every(({ needs }) => needs.includes(id))
  return replaced?.needs ?? twins[0]?.needs.filter(isCommon) ?? []
}

/** What a tab without `needs` reads, going by the resources and stock screens that its source imports. */
async function readsOf(tab: Tab, { known }: Selection, backend: BackendName) {
  const { files, imported } = sourcesOf(tab.component.file)
  const carried = backend === 'webapi' ? await carriedBindings(files) : {}
  const named = [...imported].flatMap((name) => [name, ...needsOfScreen(name, tab.route)])
  const served = named.filter((id) => known.some((feature) => serves(feature, id)))
  return { needs: [...new Set([...served, ...Object.keys(carried)])], carried }
}

/** A line of the report for the drivers of a feature that no tab needs, such as a card's. */
function driversLine(feature: BoundFeature, tabs: readonly Tab[]): Tab[] {
  const isUntested = (id: string) => !tabs.some(({ needs }) => needs.includes(id))
  const needs = Object.keys(feature.driverTable ?? {}).filter(isUntested)
  if (!needs.length) return []
  const component = { file: `${feature.driverFile}`, name: 'drivers' }
  return [{ route: `/${feature.id} (drivers)`, section: 'system', title: 'screens.system', feature, component, needs }]
}

/** A selection in which the brand's own pages and drivers say what a check should read. */
export async function withOwnReads(selection: Selection, backend: BackendName): Promise<Selection> {
  const { known, features } = selection
  const tabs: Tab[] = []
  const bindings: Record<string, object> = {}
  for (const tab of selection.tabs) {
    if (!tab.feature.own || tab.needs.length) {
      tabs.push(tab)
      continue
    }
    const { needs, carried } = await readsOf(tab, selection, backend)
    tabs.push({ ...tab, needs })
    // The stock tab that a page replaces is omitted, and with it the feature that has the binding.
    for (const id of needs) {
      const binding = carried[id] ?? known.findLast((feature) => Object.hasOwn(feature.bindings, id))?.bindings[id]
      if (binding) bindings[id] = binding
    }
  }
  return {
    ...selection,
    tabs: [...tabs, ...features.flatMap((feature) => driversLine(feature, tabs))],
    features: [...features, { id: 'reads of pages', folder: '', bindings }],
  }
}
