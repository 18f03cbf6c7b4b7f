import type { LoadedBrand } from '../brand/load-brand'
import { type Catalogue, stockCatalogue, toCatalogue } from './catalogue'
import { PLACEHOLDER } from './compile-messages'

/** Every text of a brand, by language, with English underneath. */
export function brandCatalogues({ languages, strings }: LoadedBrand): Map<string, Catalogue> {
  const own = (language: string) =>
    toCatalogue(
      Object.entries(strings?.[language] ?? {}).map(([name, texts]) => ({
        name,
        texts: texts as Record<string, string>,
      })),
    )
  const english = [...stockCatalogue('en'), ...own('en')]
  const bare = (text: string) => text.replace(/\{(\w+):\w+\}/g, '{$1}').replace(/\s*\n\s*/g, ' ')
  return new Map(
    languages.map((language) => {
      const layers = language === 'en' ? english : [...english, ...stockCatalogue(language), ...own(language)]
      return [language, new Map(layers.map(([id, text]) => [id, bare(text)]))]
    }),
  )
}

/** Numbers the messages that `chunks` use. Messages that read the same in every language share a number. */
export function numberMessages(
  chunks: string[],
  catalogues: Map<string, Catalogue>,
): { chunks: string[]; files: Map<string, string> } {
  const rows = new Map<string, number>()
  const numbered = chunks.map((code) =>
    code.replace(PLACEHOLDER, (_, id) => {
      const row = [...catalogues.values()].map((catalogue) => catalogue.get(id) ?? id).join('\n')
      rows.set(row, rows.get(row) ?? rows.size)
      return ` ${rows.get(row)}`
    }),
  )
  const table = [...rows.keys()].map((row) => row.split('\n'))
  const files = new Map(
    [...catalogues.keys()].map((language, column) => [language, table.map((row) => row[column]).join('\n')]),
  )
  return { chunks: numbered, files }
}
