import { MESSAGE_MARK } from './compile-messages'

const ENTRY = new RegExp(`["']?\\w+["']?: *(["'\`])${MESSAGE_MARK}warnings\\.(\\w+)\\1,?`, 'g')

/** The kit looks up a warning's texts by its code and its resource's id. Those that no code names leave the image. */
export function withoutUnraisedWarnings(chunks: readonly string[]): string[] {
  const rest = chunks.join('\n').replace(ENTRY, '')
  const isNamed = (key: string) => new RegExp(`["'\`]${key}["'\`]`).test(rest)
  return chunks.map((code) => code.replace(ENTRY, (entry, _quote, key) => (isNamed(key) ? entry : '')))
}
