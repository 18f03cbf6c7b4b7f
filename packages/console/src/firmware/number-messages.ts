import { UserError } from '../user-error'
import type { Catalogue } from './catalogue'
import { PLACEHOLDER } from './compile-messages'

export interface NumberedMessages {
  chunks: string[]
  /** One text per line, by language. */
  files: Map<string, string>
  /** The ids of the messages in the image. */
  used: Set<string>
}

/** Numbers the messages that `chunks` use. Messages that read the same in every language share a number. */
export function numberMessages(chunks: string[], catalogues: Map<string, Catalogue>): NumberedMessages {
  const rows = new Map<string, number>()
  const used = new Set<string>()
  const numbered = chunks.map((code) =>
    code.replace(PLACEHOLDER, (_match, _quote, id) => {
      if (![...catalogues.values()].every((catalogue) => catalogue.has(id))) {
        throw new UserError(`The message ${id} has no text. Move its defineMessages into the brand folder.`)
      }
      const row = [...catalogues.values()].map((catalogue) => catalogue.get(id)).join('\n')
      used.add(id)
      rows.set(row, rows.get(row) ?? rows.size)
      return ` ${rows.get(row)}`
    }),
  )
  const table = [...rows.keys()].map((row) => row.split('\n'))
  const files = new Map(
    [...catalogues.keys()].map((language, column) => [language, table.map((row) => row[column]).join('\n')]),
  )
  return { chunks: numbered, files, used }
}
