import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, test } from 'vitest'
import { install, openPage, outsideProject, pack, ROOT, run, start } from './outside'

const SOURCES = {
  'the packed tarballs': (project: string) =>
    Promise.all(['console-kit', 'simulator', 'console'].map((name) => pack(name, project))),
  // This installs the last commit, not the working tree.
  git: async () => [`git+${pathToFileURL(ROOT)}`],
}

const contentsOf = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name), 'utf8')])
    .sort()

describe.each(Object.entries(SOURCES))('installed from %s', (source, sources) => {
  const project = outsideProject()
  const command = join(project, 'node_modules/.bin/router-console')

  beforeAll(async () => {
    await install(project, ...(await sources(project)))
    await run(project, command, 'init', 'acme')
  })

  test('build writes an image with no name or path of ours', async () => {
    expect(await run(project, command, 'build', 'acme', '--out', 'one')).toMatch(
      /Total, gzipped +\d\d,\d{3} of 100,000/,
    )
    const files = contentsOf(join(project, 'one'))
    expect(
      files.filter(([, text]) => /aurora|basalt|console-kit|router-console|node_modules|outside-/i.test(text)),
    ).toEqual([])
    expect(readFileSync(join(project, 'one.licences.txt'), 'utf8')).toMatch(
      /@router\/console [^\n]*\n\nMIT License.*lean-qr.*nanostores.*preact.*wouter/s,
    )
  })

  // Both sources bring the same files, so one of them is enough for the rest.
  if (source === 'git') return

  test('a second build writes the same bytes', async () => {
    await run(join(project, 'acme'), command, 'build', '--out', '../two')
    expect(contentsOf(join(project, 'two'))).toEqual(contentsOf(join(project, 'one')))
  })

  test('the ISP example builds to under 100,000 bytes', async () => {
    cpSync(join(ROOT, 'examples/isp'), join(project, 'isp'), { recursive: true })
    expect(await run(project, command, 'build', 'isp', '--out', 'faro')).toMatch(
      /Total, gzipped +\d\d,\d{3} of 100,000/,
    )
  })

  test('demo writes a site that holds the simulator, and replaces its own', async () => {
    await run(project, command, 'demo', 'acme', '--out', 'site')
    await run(project, command, 'demo', 'acme', '--out', 'site', '--backend', 'openwrt', '--configuration', 'tri-band')
    const scripts = contentsOf(join(project, 'site')).filter(
      ([name]) => name.startsWith('app-') && name.endsWith('.js'),
    )
    expect(scripts).toEqual([[expect.anything(), expect.stringMatching(/configuration:.tri-band/)]])
  })

  test('dev signs in, and follows a change to the brand', async () => {
    const page = await openPage(`${await start(project, command, 'dev', 'acme')}#/wifi/5g`)
    await page.getByLabel('Username').fill('admin')
    await page.getByLabel('Password').fill('admin')
    await page.keyboard.press('Enter')
    expect(await page.getByLabel('SSID', { exact: true }).inputValue()).toBe('Router-0001-5G')

    const config = join(project, 'acme/brand.ts')
    writeFileSync(config, readFileSync(config, 'utf8').replace('"Acme"', '"Renamed"').replace('#3556d4', '#7a1fa2'))
    await page.getByRole('banner').getByText('Renamed').waitFor()
    const save = page.getByRole('button', { name: 'Save' })
    expect(await save.evaluate((button) => getComputedStyle(button).backgroundColor)).toBe('rgb(122, 31, 162)')
  })
})
