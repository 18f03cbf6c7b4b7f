/** A quoted word, a comment, or a plain word. */
const WORD = /"([^"]*)"|'([^']*)'|[#;].*|(\S+)/g

/** The words of a line, without its comment. */
export const wordsOf = (line: string): string[] =>
  [...line.matchAll(WORD)].flatMap(([, double, single, plain]) => double ?? single ?? plain ?? [])
