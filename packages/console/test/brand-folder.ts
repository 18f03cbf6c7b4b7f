import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A brand folder that lasts for one test. */
export function brandFolder(options: object = {}, files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'brand-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  const brand = { name: 'Acme', logo: './logo.svg', colors: { accent: '#3556d4' }, ...options }
  const all = {
    'brand.ts': `export default ${JSON.stringify(brand)}`,
    'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    ...files,
  }
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}
