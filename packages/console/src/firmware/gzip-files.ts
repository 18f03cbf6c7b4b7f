import type { EventEmitter } from 'node:events'
import { createRequire } from 'node:module'
import type { Firmware } from './compile-firmware'

/** An image with the compressed copies that ship, and that its budget counts. */
export interface GzippedFirmware extends Firmware {
  gzipped: Map<string, Buffer>
}

// More rounds gain a few bytes, and each takes as long as the first.
const ROUNDS = 5

/** As it loads, the package takes over the errors of the whole process. This hands them back. */
function loadZopfli(): typeof import('@gfx/zopfli') {
  const emitter: EventEmitter = process
  const before = ['uncaughtException', 'unhandledRejection'].map((event) => ({ event, own: emitter.listeners(event) }))
  const zopfli = createRequire(import.meta.url)('@gfx/zopfli')
  for (const { event, own } of before)
    for (const listener of emitter.listeners(event))
      if (!own.includes(listener)) emitter.off(event, listener as () => void)
  return zopfli
}

/** Compresses each file with Zopfli, which writes ordinary gzip in about 3 % fewer bytes. */
export async function gzipFiles(firmware: Firmware): Promise<GzippedFirmware> {
  const { gzipAsync } = loadZopfli()
  const gzipped = new Map<string, Buffer>()
  for (const [path, content] of firmware.files)
    gzipped.set(path, Buffer.from(await gzipAsync(content, { numiterations: ROUNDS })))
  return { ...firmware, gzipped }
}
