/** `menu_conf.json`, with lower-case keys: `config`, and one group of flags per section. */
export type MenuFile = Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>

export const isOn = (flag: unknown): boolean => /^(1|true)$/i.test(`${flag}`.trim())

const isRecord = (value: unknown): value is object => typeof value === 'object' && !!value && !Array.isArray(value)

/** Blanks comments and trailing commas, keeping every position for the parser's message. */
const relaxJson = (text: string): string =>
  [/("(?:\\.|[^"\\])*"?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, /("(?:\\.|[^"\\])*"?)|,(?=\s*[}\]])/g].reduce(
    (relaxed, pattern) => relaxed.replace(pattern, (match, string) => string ?? match.replace(/./g, ' ')),
    text,
  )

/** Throws an error that names the cause and, as far as the JSON parser does, the place. */
export function parseMenuFile(text: string): MenuFile {
  const menu: unknown = JSON.parse(relaxJson(text), (_, value) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key.trim().toLowerCase(), inner]))
      : value,
  )
  if (!isRecord(menu) || !Object.values(menu).some(isRecord)) throw new SyntaxError('Expected {"net": {…}, …}')
  return menu as MenuFile
}
