import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { gzipFiles } from './gzip-files'
import { gzipSize } from './gzip-size'
import { sizeReport } from './size-report'

test('the copies are ordinary gzip, beat gzip -9, and are what the budget counts', async () => {
  const content = readFileSync(new URL('./compile-firmware.ts', import.meta.url))
  const listeners = process.listenerCount('unhandledRejection')
  const firmware = await gzipFiles({ files: new Map([['a.js', content]]), modules: new Map(), untranslated: new Map() })
  const copy = firmware.gzipped.get('a.js') as Buffer
  expect(gunzipSync(copy)).toEqual(content)
  expect(copy.length).toBeLessThan(gzipSize(content))
  expect(sizeReport(firmware).total).toBe(copy.length)
  expect(process.listenerCount('unhandledRejection')).toBe(listeners)
})
