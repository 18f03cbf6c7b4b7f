import type { BackendName } from '@router/console-kit/manifests'
import { importSources } from '../import-source'
import { UserError } from '../user-error'
import type { Driven } from './driven'
import { fileOf, KIT_MANIFESTS, type Manifest } from './manifests'

/** A feature with its bindings for one back end. */
export interface BoundFeature extends Manifest, Driven {
  readonly bindingFile?: string
  /** By resource id. */
  readonly bindings: Readonly<Record<string, object>>
}

function bindingFileOf({ id, folder, backends }: Manifest, backend: BackendName): string | undefined {
  const path = backends?.[backend]
  const file = path && fileOf(folder, path)
  if (path && !file) throw new UserError(`The feature "${id}" names the file "${path}", which is not in ${folder}.`)
  return file
}

export async function bind(manifests: readonly Manifest[], backend: BackendName): Promise<BoundFeature[]> {
  const files = manifests.map((manifest) => bindingFileOf(manifest, backend))
  const modules = await importSources<Partial<Pick<BoundFeature, 'bindings'>>>(files.flatMap((file) => file ?? []))
  return manifests.map((manifest, index) => {
    const bindingFile = files[index]
    const bindings = bindingFile ? modules.get(bindingFile)?.bindings : {}
    if (!bindings) throw new UserError(`${bindingFile} must have: export const bindings = { resourceId: … }`)
    return { ...manifest, bindingFile, bindings }
  })
}

const loaded: Partial<Record<BackendName, Promise<BoundFeature[]>>> = {}

/** The kit's bindings are no public export, so they are read from the source that it ships. */
export function bindKit(backend: BackendName): Promise<BoundFeature[]> {
  loaded[backend] ??= bind(KIT_MANIFESTS, backend)
  return loaded[backend]
}

/** The code of a module that exports these files' bindings as one table. */
export function tableCode(specifiers: readonly string[], type?: string): string {
  const imports = specifiers.map(
    (specifier, index) => `import { bindings as part${index} } from ${JSON.stringify(specifier)}`,
  )
  return `${imports.join('\n')}\nexport const bindings${type ? `: ${type}` : ''} = { ${specifiers.map((_, index) => `...part${index}`).join(', ')} }\n`
}
