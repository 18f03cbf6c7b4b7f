import { legacyHookDecode } from '@exodus/bytes/encoding.js'

/** Decodes as a browser does: UTF-8, unless a byte order mark says UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8')
