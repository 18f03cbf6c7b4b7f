import { gzipSync } from 'node:zlib'

export const gzipSize = (content: Buffer | string): number => gzipSync(content, { level: 9 }).length
