import { UserError } from '../user-error'
import type { Catalogue } from './catalogue'
import { PLACEHOLDER } from './compile-messages'
import { similarTogether } from './similar-together'

export interface NumberedMessages {
  chunks: string[]
  /** One text per line, by language. */
  files: Map<string, string>
  /** The ids of the messages in the image. */
  used: Set<string>
}

/** Numbers the messages that `chunks` use. Messages that read the same in every language share a number. */
export function numberMessages(
  chunks: string[],
  catalogues: Map<string, Catalogue>,
  arrange = similarTogether,
): NumberedMessages {
  function rowOf(id: string): string {
    if (![...catalogues.values()].every((catalogue) => catalogue.has(id)))
      throw new UserError(`The message ${id} has no text. Move its defineMessages into the brand folder.`)
    return [...catalogues.values()].map((catalogue) => catalogue.get(id)).join('\n')
  }

  const used = new Set(chunks.flatMap((code) => [...code.matchAll(PLACEHOLDER)].map(([, , id]) => `${id}`)))
  const rows = arrange([...new Set([...used].map(rowOf))])
  const numbered = chunks.map((code) =>
    code.replace(PLACEHOLDER, (_match, _quote, id) => ` ${rows.indexOf(rowOf(id))}`),
  )
  const table = rows.map((row) => row.split('\n'))
  const files = new Map(
    [...catalogues.keys()].map((language, column) => [language, table.map((row) => row[column]).join('\n')]),
  )
  return { chunks: numbered, files, used }
}
