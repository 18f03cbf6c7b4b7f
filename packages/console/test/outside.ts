import { execFile, spawn } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { chromium, type Page } from '@playwright/test'
import { afterAll, onTestFinished } from 'vitest'
import { lightChromiumOptions } from '../scripts/chromium'

export const ROOT = resolve(import.meta.dirname, '../../..')

// What npm and vitest set for this checkout must not steer a project outside it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_(local_prefix|workspace))|NODE_ENV|VITEST|MODE$|DEV$|PROD$)/.test(name),
  ),
)

export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout
}

/** An empty npm project outside the checkout. Call it at the top of a test file. */
export function outsideProject(): string {
  const folder = mkdtempSync(join(tmpdir(), 'outside-'))
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export async function pack(name: string, folder: string): Promise<string> {
  const output = await run(
    join(ROOT, 'packages', name),
    'npm',
    'pack',
    '--silent',
    '--ignore-scripts',
    '--pack-destination',
    folder,
  )
  return join(folder, output.trim())
}

export const install = (folder: string, ...packages: string[]) =>
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages)

/** Starts a server that prints its URL, and ends it with the test. */
export function start(cwd: string, script: string, ...args: string[]): Promise<string> {
  const child = spawn(process.execPath, [script, ...args], { cwd, env: { ...env, NO_COLOR: '1' } })
  onTestFinished(() => void child.kill())
  return new Promise((found, failed) => {
    let output = ''
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        output += data
        const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(output)
        if (url) found(url[0])
      })
    }
    child.on('exit', () => failed(new Error(output)))
  })
}

export async function openPage(url: string): Promise<Page> {
  const browser = await chromium.launch(lightChromiumOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ locale: 'en-GB' })
  page.setDefaultTimeout(90_000)
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  )
  await page.goto(url)
  return page
}
