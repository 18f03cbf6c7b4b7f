import { writeFileSync } from 'node:fs'
import askPassword from '@inquirer/password'
import { type BackendName, forBackend } from '../brand/backends'
import type { Brand } from '../brand/brand'
import { loadBrand } from '../brand/load-brand'
import { type Finding, inspectDevice } from '../check/inspect-device'
import { groupOf } from '../firmware/tabs'
import { parseDeviceUrl } from '../serve/device-routes'
import { UserError } from '../user-error'

export interface CheckOptions {
  brand?: string
  backend?: BackendName
  username?: string
  menu?: string
  shapes?: string
}

function suggestedMenu(findings: Pick<Finding, 'route' | 'flag' | 'verdict'>[]): object {
  const menu: Record<string, Record<string, number>> = { config: { show_zh: 1, online_upgrade: 0 } }
  for (const { route, flag, verdict } of findings) {
    if (flag)
      menu[groupOf(route)] = {
        ...menu[groupOf(route)],
        [flag]: verdict === 'unsupported' || verdict === 'failed' ? 0 : 1,
      }
  }
  return menu
}

async function readPassword(): Promise<string> {
  if (process.env.ROUTER_PASSWORD) return process.env.ROUTER_PASSWORD
  if (!process.stdin.isTTY)
    throw new UserError("Set ROUTER_PASSWORD to the device's password, or run this in a terminal.")
  return askPassword({ message: "The device's password" })
}

export async function checkDevice(url: string, options: CheckOptions): Promise<void> {
  const origin = parseDeviceUrl(url)
  const brand: Partial<Brand> = options.brand
    ? await loadBrand(options.brand, options.backend)
    : forBackend({}, options.backend)
  const username = options.username ?? (brand.backend === 'openwrt' ? 'root' : 'admin')
  const { findings, shapes } = await inspectDevice(origin, { username, password: await readPassword() }, brand)

  for (const { route, verdict, details } of findings)
    console.log(`${route.padEnd(26)}${verdict.padEnd(16)}${details.join('; ')}`.trimEnd())
  const verdicts = findings.map(({ verdict }) => verdict)
  console.log(
    `\n${[...new Set(verdicts)].map((verdict) => `${verdicts.filter((other) => other === verdict).length} ${verdict}`).join(', ')}`,
  )

  const write = (file: string | undefined, content: object) => {
    if (!file) return
    writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`)
    console.log(`Wrote ${file}`)
  }
  const ownPages = brand.pages?.map((page) => ({ ...page, verdict: 'untested' as const })) ?? []
  write(options.menu, suggestedMenu([...findings, ...ownPages]))
  write(options.shapes, shapes)
  if (verdicts.some((verdict) => verdict !== 'fine' && verdict !== 'untested')) process.exitCode = 3
}
