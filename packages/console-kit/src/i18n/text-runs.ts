// The blocks of every right-to-left script, their digits and commas included, and the mark that stands for one.
const RTL = '\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}'
const HAS_RTL = RegExp(`[${RTL}]`, 'u')

// A word does not start or end with a sentence's punctuation, but `::1` and `fd00::` are whole. In "ב-5" the hyphen is no sign.
const LETTER = `[^\\s${RTL}()«»“”"…→·]`
const WORD = `(?:(?!(?<=[${RTL}])-|[.,:;!?](?!${LETTER}))${LETTER}|(?<=:):)+`
const GROUP = `\\([^${RTL}()]*\\)`
const RUN = RegExp(`(→|(?<=[«“"])[^${RTL}«»“”"→]+(?=[»”"])|${WORD}(?:\\s*${GROUP}|\\s+${WORD})*)`, 'u')

/** Separators stay in the line's direction, so that what they join is read from the right. */
const PART = /(→|[^\s→·](?:[^→·]*[^\s→·])?)/

/**
 * Splits a text so that the odd pieces are arrows, or read left to right: addresses, ranges, `-67 dBm`. The browser
 * alone would take such a value apart at each colon, dash or sign, and lay its numbers out from the right.
 */
export const splitRuns = (text: string): string[] => text.split(HAS_RTL.test(text) ? RUN : PART)

/** A piece of only punctuation has no order of its own. */
export const hasOrder = (piece: string): boolean => /[\p{L}\d]|::/u.test(piece)
