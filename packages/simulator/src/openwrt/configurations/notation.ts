import { formatUci, type Section } from '../uci-file'

/** A section as its type, or its type and name with a space between them, and its options. */
export type Entry = readonly [heading: string, options: Section['options']]

/** A UCI file. An entry that is `false` is left out. */
export const uciFile = (...entries: (Entry | false)[]): string =>
  formatUci(
    entries
      .filter((entry) => !!entry)
      .map(([heading, options]) => {
        const [type = '', name = ''] = heading.split(' ')
        return { type, name, anonymous: !name, options }
      }),
  )
