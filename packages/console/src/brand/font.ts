import type { Brand } from './brand'

/** The name that a brand's font file goes by. */
export const OWN_FAMILY = 'brand'

/** The path of a brand's font file, if its `font` is one. */
export const fontFileOf = ({ font }: Brand): string | undefined =>
  [font].find((path) => /^\.|\.(woff2?|[ot]tf)$/i.test(`${path}`))

export const fontFamiliesOf = (brand: Brand): string | undefined =>
  fontFileOf(brand) ? `${OWN_FAMILY}, system-ui, sans-serif` : brand.font

export const fontProblems = (path: string, content: Buffer): string[] =>
  content.subarray(0, 4).toString() === 'wOF2' ? [] : [`font: "${path}" is no WOFF2 file. Convert it to that format.`]
