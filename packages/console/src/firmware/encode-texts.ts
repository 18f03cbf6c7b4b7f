import { legacyHookDecode } from '@exodus/bytes/encoding.js'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { gzipSize } from './gzip-size'

/** Every browser's `TextDecoder` reads these. Each throws on a character that it lacks. */
const ENCODERS: Record<string, (text: string) => Uint8Array> = {
  'windows-1252': createSinglebyteEncoder('windows-1252'),
  'windows-1255': createSinglebyteEncoder('windows-1255'),
  'windows-1256': createSinglebyteEncoder('windows-1256'),
  gbk: createMultibyteEncoder('gbk'),
}

export interface EncodedText {
  /** Nothing stands for UTF-8. */
  encoding?: string
  bytes: Buffer
}

// What it takes to name an encoding in the boot script.
const LABEL_BYTES = 20

/** A language file in the encoding that gzips best. Chinese takes two bytes a character in GBK, and three in UTF-8; Arabic and Hebrew take one instead of two. */
export function encodeTexts(text: string): EncodedText {
  const others = Object.entries(ENCODERS).flatMap(([encoding, encode]) => {
    try {
      const bytes = Buffer.from(encode(text))
      return legacyHookDecode(bytes, encoding) === text ? { encoding, bytes } : []
    } catch {
      return []
    }
  })
  const cost = ({ encoding, bytes }: EncodedText) => gzipSize(bytes) + (encoding ? LABEL_BYTES : 0)
  return others.reduce<EncodedText>((best, other) => (cost(other) < cost(best) ? other : best), {
    bytes: Buffer.from(text),
  })
}
