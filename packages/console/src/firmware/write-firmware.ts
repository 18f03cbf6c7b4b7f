import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Firmware } from './compile-firmware'

export function writeFirmware({ files }: Firmware, out: string): void {
  rmSync(join(out, 'assets'), { recursive: true, force: true })
  for (const [path, content] of files) {
    mkdirSync(dirname(join(out, path)), { recursive: true })
    writeFileSync(join(out, path), content)
  }
}
