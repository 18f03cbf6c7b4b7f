import { existsSync, writeFileSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { loadBrand } from '../brand/load-brand'
import { builtIn, englishOf, readTranslationFile } from '../brand/translations'
import { UserError } from '../user-error'

/** Writes a language's template, or brings it up to date. What is translated already stays. */
export async function writeTemplate(language: string, folder: string): Promise<void> {
  if (!/^[a-z]{2,3}(-\w+)*$/.test(language))
    throw new UserError(`Write the language as a tag such as "es" or "pt-BR", not "${language}".`)
  const brand = await loadBrand(folder)
  const path = brand.translations?.[language] ?? `./${language}.json`
  const file = resolve(brand.folder, path)
  const english = englishOf(brand)
  const translated = existsSync(file) ? readTranslationFile(file) : new Map<string, string>()
  const stock = builtIn(brand, language)

  const template: Record<string, Record<string, object>> = {}
  // An entry that the console does not know stays too, so that a misspelt key loses no work.
  for (const id of new Set([...english.keys(), ...translated.keys()])) {
    const [, namespace = '', key = ''] = /^([^.]*)\.(.*)$/.exec(id) ?? []
    template[namespace] ??= {}
    template[namespace][key] = {
      english: english.get(id)?.replace(/\{(\w+):\w+\}/g, '{$1}'),
      text: translated.get(id) ?? stock.get(id) ?? '',
    }
  }
  writeFileSync(file, `${JSON.stringify(template, null, 2)}\n`)
  console.log(`Wrote ${relative('.', file)}. Fill in each "text"; an empty one falls back on English.`)
  if (!brand.translations?.[language])
    console.log(`Then, in brand.ts, add '${language}' to languages, and: translations: { '${language}': '${path}' }`)
}
