import { join } from 'node:path'
import type { Plugin } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import type { BoundFeature } from '../features/bindings'
import { fileOf } from '../features/manifests'
import { holds, type Selection } from '../features/selection'
import { importSources } from '../import-source'
import { KIT_SOURCE } from '../paths'

const literal = JSON.stringify
const helpFile = (path: string) => literal(join(KIT_SOURCE, 'features/help', path))

export const hasFeature = ({ features }: Selection, id: string): boolean => features.some((other) => other.id === id)

/** What the lazy chunk gives the shell of the pack `help`. Other images do not import it. */
export function helpCode(selection: Selection): string {
  const hasHelp = hasFeature(selection, 'help')
  const exported = (name: string, path: string, isThere: boolean) =>
    isThere ? `export { ${name} } from ${helpFile(path)}` : ''
  return `
    ${exported('withChangeLog', 'changes/change-log.ts', hasHelp)}
    ${exported('BackUpFirst', 'back-up-first.tsx', hasHelp && hasFeature(selection, 'backup'))}
  `
}

/** The tabs that need a resource, or else those of its feature, or else those that require its feature. */
function routesOf(id: string, owner: BoundFeature, { tabs }: Selection): string[] {
  const candidates = [
    tabs.filter(({ needs }) => needs.includes(id)),
    tabs.filter(({ feature }) => feature.id === owner.id),
    tabs.filter(({ feature }) => feature.requires?.includes(owner.id) || feature.uses?.includes(id)),
  ]
  return candidates.find(({ length }) => length)?.map(({ route }) => route) ?? []
}

/** Every settings and collection that the image serves, from its features' `model.ts`. */
async function subjectsCode(selection: Selection): Promise<string> {
  const models = selection.features.flatMap((feature) => {
    const file = fileOf(feature.folder, 'model')
    return file ? { feature, file } : []
  })
  const modules = await importSources<Record<string, { kind?: string; id?: string } | undefined>>(
    models.map(({ file }) => file),
  )
  const subjects = new Map<string, { file: string; routes: string[] }>()
  for (const { feature, file } of models)
    for (const [id, resource] of Object.entries(modules.get(file) ?? {})) {
      const isSaveable = resource?.id === id && ['settings', 'collection'].includes(`${resource.kind}`)
      if (isSaveable && holds(selection, id)) subjects.set(id, { file, routes: routesOf(id, feature, selection) })
    }
  return `
    ${[...subjects].map(([id, { file }]) => `import { ${id} } from ${literal(file)}`).join('\n')}
    export const SUBJECTS = [${[...subjects].map(([id, { routes }]) => `[${[id, ...routes.map((route) => literal(route))]}]`)}]
  `
}

/** Gives the pack `help` the resources of this image in place of all stock ones. */
export const helpSubjects = (context: { brand: LoadedBrand }): Plugin => ({
  name: 'help-subjects',
  enforce: 'pre',
  load: {
    filter: { id: /console-kit\/src\/features\/help\/subjects\.ts$/ },
    handler: () => subjectsCode(context.brand.selection),
  },
})
