import { execFileSync, spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, type Page, test } from '@playwright/test'
import sirv from 'sirv'
import { createSimulator } from '../../simulator/src/index'
import { listen, type RunningServer, simulatorListener } from '../../simulator/src/server'

const COMMAND = resolve(import.meta.dirname, '../bin/router-console.js')
const svg = (body = '') => `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`

const PARTS = `
import { useEffect, useLayoutEffect, useState } from 'react'
function useCount(useSomeEffect, limit = Infinity) {
  const [count, setCount] = useState(0)
  useSomeEffect(() => { if (count < limit) setCount(count + 1) })
  return count
}
export const Effect = () => <p>{useCount(useEffect)}</p>
export const Layout = () => <p>{useCount(useLayoutEffect)}</p>
export const Nested = () => <div><Effect /><Layout /></div>
const Child = ({ onMount }) => useEffect(() => void Promise.resolve().then(onMount), [])
export function Remounting() {
  const [key, setKey] = useState(0)
  return <Child key={key} onMount={() => setKey(key + 1)} />
}
export const Throwing = () => { throw new Error('broken') }
export function Untidy() {
  useLayoutEffect(() => () => { throw new Error('layout cleanup') }, [])
  useEffect(() => () => { throw new Error('cleanup') }, [])
  return <Effect />
}
const Row = () => <i>{useCount(useEffect, 20)}</i>
const onNextTurn = (effect) => useEffect(() => {
  const { port1, port2 } = new MessageChannel()
  port1.onmessage = effect
  port2.postMessage(0)
})
export const Busy = () => <p>Counted {useCount(onNextTurn, 150)} {Array.from({ length: 150 }, () => <Row />)}</p>
`
const LOOPING = ['Effect', 'Layout', 'Nested', 'Remounting', 'Untidy']
const routeOf = (name: string) => `/utils/${name.toLowerCase()}`

let folder: string
let server: RunningServer

test.describe.configure({ mode: 'default' })

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'brand-'))
  const brand = {
    name: 'Acme',
    logo: './logo.svg',
    colors: { accent: '#3556d4' },
    languages: ['en'],
    omit: ['/network', '/wifi', '/service', '/system', '/advanced'],
    pages: [...LOOPING, 'Busy'].map((name) => ({
      route: routeOf(name),
      title: name,
      component: `./parts.tsx#${name}`,
    })),
    slots: { login: './parts.tsx#Untidy', header: './parts.tsx#Nested', footer: './parts.tsx#Throwing' },
  }
  mkdirSync(join(folder, 'acme'))
  const sources = { 'brand.ts': `export default ${JSON.stringify(brand)}`, 'parts.tsx': PARTS, 'logo.svg': svg() }
  for (const [name, content] of Object.entries(sources)) writeFileSync(join(folder, 'acme', name), content)
  execFileSync(process.execPath, [COMMAND, 'build', 'acme', '--out', 'www'], { cwd: folder })
  const files = sirv(join(folder, 'www'))
  const router = simulatorListener(createSimulator())
  server = await listen((request, response) =>
    (request.url?.startsWith('/cgi-bin') ? router : files)(request, response),
  )
})

test.afterAll(async () => {
  await server?.close()
  rmSync(folder, { recursive: true })
})

async function open(page: Page, route: string) {
  await page.goto(`${server.url}#${route}`)
  await page.locator('[autocomplete=username]').fill('admin')
  await page.locator('[autocomplete=current-password]').fill('admin')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('banner')).toContainText('Acme')
}

test('a page that loops shows an error, and slots that loop or throw leave the shell working', async ({ page }) => {
  await open(page, '/home')
  await expect(page.getByRole('contentinfo')).toContainText('VR-500')
  for (const name of LOOPING) {
    await page.goto(`${server.url}#${routeOf(name)}`)
    await expect(page.getByRole('main'), name).toContainText('This page could not be loaded.')
    await page.goto(`${server.url}#/utils/diagnostics`)
    await expect(page.getByRole('main').locator('input').first(), name).toBeVisible()
  }
})

test('many components, and many renders over time, are no loop', async ({ page }) => {
  await open(page, routeOf('Busy'))
  await expect(page.getByRole('main')).toContainText('Counted 150 2020')
})

test('dev does not serve an SVG that holds a script', async ({ request }) => {
  writeFileSync(join(folder, 'acme/bad.svg'), svg('<script/>'))
  const dev = spawn(process.execPath, [COMMAND, 'dev', 'acme'], { cwd: folder })
  try {
    const url = await new Promise<string>((found, failed) => {
      dev.stdout.on('data', (data) => /http:\S+/.test(data) && found(/http:\S+/.exec(data)[0]))
      dev.on('exit', () => failed(new Error('router-console dev ended.')))
    })
    const get = (name: string) => request.get(`${url}@fs${folder}/acme/${name}`)
    expect(await (await get('logo.svg')).text()).toBe(svg())
    expect(await (await get('bad.svg?v=1')).text()).toContain('bad.svg": It holds a script')
  } finally {
    dev.kill()
  }
})
