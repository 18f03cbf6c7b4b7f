import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { GET } from '@router/simulator'
import type { Part } from './bench'
import { medians, ms } from './figures'
import { timeToFrame, timeToOpen } from './probes'
import { openConsole, type Visit, visit } from './visit'

const MIB = 2 ** 20

const says = (text: string) => `document.querySelector('main').textContent.includes(${JSON.stringify(text)})`

async function chooseFile(current: Visit, route: string, name: string, bytes: number, refusal: string) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'))
  const file = join(folder, name)
  try {
    writeFileSync(file, '')
    truncateSync(file, bytes)
    await timeToOpen(current, route, `document.querySelector('main [type=file]')`)
    return await timeToFrame(current, 'change', () => current.page.setInputFiles('[type=file]', file), says(refusal))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

async function saveLongList(current: Visit) {
  const { page } = current
  await timeToOpen(current, '/advanced/url_filter', `document.querySelector('main textarea')`)
  // All at once, as a paste would.
  await page.getByLabel('Sites').evaluate((field: HTMLTextAreaElement) => {
    field.value = Array.from({ length: 5001 }, (_, index) => `site${index}.example`).join('\n')
    field.dispatchEvent(new Event('input', { bubbles: true }))
  })
  const save = () => page.getByRole('button', { name: 'Save' }).click()
  return timeToFrame(current, 'click', save, says('At most 5'))
}

const INPUTS: Record<string, (current: Visit) => Promise<number>> = {
  'Firmware over 512 MiB': (current) => chooseFile(current, '/system/update', 'a.bin', 512 * MIB + 1, 'than 512 MiB'),
  'A backup over 32 MiB': (current) => chooseFile(current, '/system/backup', 'a.tgz', 32 * MIB + 1, 'than 32 MiB'),
  'A profile of 100 MiB': (current) => chooseFile(current, '/service/openvpn', 'a.ovpn', 100 * MIB, '256 KiB'),
  'A list of 5,001 lines': saveLongList,
  'A reply over 16 MiB': (current) => timeToOpen(current, '/system/log', says('could not be read')),
}

/** How soon input past a stated limit is refused. */
export const limits: Part = async ({ browser, runs, build }) => {
  const { files } = await build()
  const reply = Buffer.from(JSON.stringify({ code: '1', data: 'x'.repeat(16 * MIB) }))
  const operations = { get_log_list: GET(() => new Response(reply)) }
  const table = [['Input', 'Refused after']]
  for (const [name, give] of Object.entries(INPUTS)) {
    const { time } = await medians(runs, () =>
      visit(browser, files, { operations }, async (current) => {
        await openConsole(current)
        return { time: await give(current) }
      }),
    )
    table.push([name, ms(time)])
  }
  return table
}
