import { readFileSync, writeFileSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { applyEdits, modify } from 'jsonc-parser'
import { loadBrand } from '../brand/load-brand'
import { withoutTypes } from '../brand/message-syntax'
import { unusedPackMessages } from '../brand/pack-messages'
import { readJsonFile } from '../brand/text-file'
import { builtIn, englishOf, readTranslationFile } from '../brand/translations'
import { decodeText } from '../decode-text'
import { isTaken } from '../own-files'
import { UserError } from '../user-error'

type Entry = { english?: string; text: string }
type Entries<Value> = Record<string, Record<string, Value>>

/** Edits a translator's file in place, so that its comments, notes, order and unknown entries all stay. */
function updated(source: string, found: Entries<Entry | string>, template: Entries<Entry>): string {
  let text = source
  function set(path: string[], value: unknown) {
    text = applyEdits(text, modify(text, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }))
  }
  for (const [namespace, entries] of Object.entries(template)) {
    if (!found[namespace]) {
      set([namespace], entries)
      continue
    }
    for (const [key, entry] of Object.entries(entries)) {
      const old = found[namespace][key]
      if (typeof old !== 'object') set([namespace, key], entry)
      else
        for (const field of ['english', 'text'] as const)
          if (old[field] !== entry[field]) set([namespace, key, field], entry[field])
    }
  }
  return text
}

/** Writes a language's template, or brings it up to date. What is translated already stays. */
export async function writeTemplate(language: string, folder: string): Promise<void> {
  if (!/^[a-z]{2,3}(-\w+)*$/.test(language))
    throw new UserError(`Write the language as a tag such as "es" or "pt-BR", not "${language}".`)
  const brand = await loadBrand(folder)
  const path = brand.translations?.[language] ?? `./${language}.json`
  const file = resolve(brand.folder, path)
  const english = englishOf(brand)
  const exists = isTaken(file)
  const translated = exists ? readTranslationFile(file) : new Map<string, string>()
  const stock = builtIn(brand, language)
  const unused = unusedPackMessages(brand.selection)

  const template: Entries<Entry> = {}
  for (const [id, text] of english) {
    if (unused.has(id) && !translated.has(id)) continue
    const [, namespace = '', key = ''] = /^([^.]*)\.(.*)$/.exec(id) ?? []
    template[namespace] ??= {}
    template[namespace][key] = {
      english: withoutTypes(text),
      text: translated.get(id) ?? stock.get(id) ?? '',
    }
  }
  if (exists) {
    const found = readJsonFile(file) as Entries<Entry | string>
    const ids = Object.entries(found).flatMap(([name, entries]) => Object.keys(entries).map((key) => `${name}.${key}`))
    const isTranslation = brand.translations?.[language] || ids.some((id) => english.has(id))
    if (!isTranslation)
      throw new UserError(
        `${file} exists, and has none of the console's texts. Move it, or name another file in the brand's translations.`,
      )
    writeFileSync(file, updated(decodeText(readFileSync(file)), found, template))
  } else writeFileSync(file, `${JSON.stringify(template, null, 2)}\n`)
  console.log(`Wrote ${relative('.', file)}. Fill in each "text"; an empty one falls back on English.`)
  if (!brand.translations?.[language])
    console.log(`Then, in brand.ts, add '${language}' to languages, and: translations: { '${language}': '${path}' }`)
}
