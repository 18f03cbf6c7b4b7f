export interface Searchable {
  title: string
  /** Its section's title and its keywords. */
  keywords: string
}

/** Drops case, accents, full-width forms and hyphens, so that "Wi-Fi" is "wifi". */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}-]/gu, '')

/** The entries that hold every word of the query. A match at the start of a word comes first, and a title before a keyword. */
export function find<Entry extends Searchable>(entries: readonly Entry[], query: string): Entry[] {
  const words = fold(query).trim().split(/\s+/)
  const holding = (prefix: string, textOf: (entry: Entry) => string) =>
    entries.filter((entry) => words.every((word) => ` ${fold(textOf(entry))}`.includes(prefix + word)))
  const texts = [(entry: Entry) => entry.title, (entry: Entry) => `${entry.title} ${entry.keywords}`]
  return [...new Set([' ', ''].flatMap((prefix) => texts.flatMap((textOf) => holding(prefix, textOf))))]
}
