import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { formatPlan, parseConfig, planConfig } from '@router/console-kit/config'
import { wifi5 } from '@router/console-kit/device'
import { expect, onTestFinished, test, vi } from 'vitest'
import { hurry } from '../../packages/console-kit/test/hurry'
import { connectTo } from '../../packages/console-kit/test/routers'
import { restore, save } from './settings'

const textOf = (path: string) => readFileSync(join(import.meta.dirname, path), 'utf8')
const blockOf = (language: string) => textOf('../../docs/config.md').split(`\`\`\`${language}\n`)[1].split('```')[0]

test("the manual's script moves a webapi router's settings to an OpenWrt one", async () => {
  expect(blockOf('ts')).toBe(textOf('settings.ts'))
  vi.spyOn(console, 'log').mockImplementation(() => {})
  const folder = mkdtempSync(join(tmpdir(), 'settings-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const [old, next] = [await connectTo('webapi'), await connectTo('openwrt')]
  await hurry(save(old, join(folder, 'shop.json')))
  await hurry(restore(next, join(folder, 'shop.json')))
  const moved = { enabled: true, ssid: 'Router-0001-5G', encryption: 'wpa2', password: 'correct-horse' }
  expect(await hurry(next.read(wifi5))).toMatchObject(moved)
})

test("the manual's config gives the manual's plan", async () => {
  const plan = await hurry(planConfig(await connectTo('webapi'), parseConfig(blockOf('jsonc'))))
  expect(`${formatPlan(plan)}\n`).toBe(blockOf('text'))
})
