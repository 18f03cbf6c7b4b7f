import { refuse } from '../problem'
import type { Choice, Parser } from '../schema'
import { withLatinDigits } from './latin-digits'

/** Drops surrounding and invisible white space, and maps what a Chinese or Arabic keyboard types to ASCII. */
export const cleanText = (input: unknown): string =>
  withLatinDigits(String(input ?? '').replace(/\p{Cf}/gu, ''))
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[。｡]/g, '.')
    .replace(/、/g, ',')
    .trim()

/** The length of a text in UTF-8 bytes. */
export const byteLength = (text: string): number => new TextEncoder().encode(text).length

/** Free text, without surrounding white space. It may be empty. */
export const parseText: Parser<string> = (input) => String(input ?? '').trim()

/** Free text that must be given. */
export const parseRequiredText: Parser<string> = (input) => parseText(input) || refuse('required')

/** A secret that must be given. It is never trimmed. */
export const parseSecret: Parser<string> = (input) => String(input ?? '') || refuse('required')

/** Lets a text parser accept an empty field. White space alone is empty too, unless the parser keeps it. */
export const optional =
  (parser: Parser<string>): Parser<string> =>
  (input) => {
    try {
      return `${input ?? ''}` && parser(input)
    } catch (error) {
      if (cleanText(input)) throw error
      return ''
    }
  }

/** A whole number from `min` to `max`, both included. */
export const integer = (min: number, max?: number): Parser<number> =>
  Object.assign(
    (input: unknown) => {
      const text = cleanText(input) || refuse('required')
      const value = /^-?\d{1,15}$/.test(text) ? Number(text) : refuse('integer')
      if (max === undefined) return value < min ? refuse('atLeast', { min }) : value
      return value < min || value > max ? refuse('range', { min, max }) : value
    },
    { min, max },
  )

/** One of a fixed set of values. A select offers exactly these. */
export const oneOf = <Value extends Choice>(choices: readonly Value[]): Parser<Value> =>
  Object.assign((input: unknown) => choices.find((choice) => `${choice}` === `${input}`) ?? refuse('choice'), {
    choices,
  })
