import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Selection } from '../features/selection'
import { declaredNamespaces, parseFile, toCatalogue } from '../firmware/catalogue'
import { KIT_SOURCE } from '../paths'

// These parts of the kit are for dashboards.
const NEVER_IN_FIRMWARE = ['features/config-diff', 'fleet-ui'].map((folder) => join(KIT_SOURCE, folder))

/** The ids of the messages of those packs and parts of which the image has nothing. */
export function unusedPackMessages({ known, features }: Selection): Set<string> {
  // A pack without tabs adds to a stock one, which may show its texts unasked.
  const isUnused = (pack?: string) =>
    known.some((feature) => feature.pack === pack && feature.tabs) && !features.some((feature) => feature.pack === pack)
  const folders = known.filter(({ pack }) => pack && isUnused(pack)).map(({ folder }) => folder)
  const namespaces = [...folders, ...NEVER_IN_FIRMWARE]
    .map((folder) => join(folder, 'messages/en.ts'))
    .filter((file) => existsSync(file))
    .flatMap((file) => [...declaredNamespaces(parseFile(file), file).values()])
  return new Set(toCatalogue(namespaces).keys())
}
