import { byteLength, cleanText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Parser } from '../../model/schema'

const MAX_KIB = 256

/** Refuses PEM text or a profile that is too large. */
export function checkPemSize(bytes: number): void {
  if (bytes > MAX_KIB * 1024) refuse('pemSize', { max: MAX_KIB })
}

/** Refuses PEM text for lacking a block of this kind. */
export const refuseMissing = (kind: string): never => refuse('pemMissing', { marker: `-----BEGIN ${kind}-----` })

/**
 * PEM text with at least one block whose label ends in `kind`. The clean form is the blocks alone, with LF line ends.
 */
export const pem =
  (kind: string): Parser<string> =>
  (input) => {
    const typed = `${input ?? ''}`.replace(/\r\n?/g, '\n')
    checkPemSize(byteLength(typed))
    // Mail programs and web pages turn the spaces of a marker into no-break ones.
    const text = typed.normalize('NFKC').split('\n').map(cleanText).join('\n')
    if (!text.trim()) refuse('required')

    const unmatched = ({ 0: marker, index }: RegExpExecArray) =>
      refuse('pemUnmatched', { marker, line: text.slice(0, index).split('\n').length })
    const markers = [...text.matchAll(/-----(BEGIN|END) ([\w ]+)-----/g)]
    const blocks: string[] = []
    let found = false
    for (let begin = markers.shift(); begin; begin = markers.shift()) {
      const next = markers.shift()
      const end = begin[1] === 'BEGIN' && next?.[0] === `-----END ${begin[2]}-----` ? next : unmatched(begin)
      const body = text
        .slice(begin.index + begin[0].length, end.index)
        .replace(/\s+/g, '\n')
        .trim()
      found ||= !!body && `${begin[2]}`.endsWith(kind)
      blocks.push(begin[0], body, end[0])
    }
    return found ? blocks.join('\n') : refuseMissing(kind)
  }

/** Whether a private key is encrypted, in the new or the old form. */
export const hasPassphrase = (key: string): boolean => key.includes('ENCRYPTED')
