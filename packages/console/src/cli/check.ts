import { statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import askPassword from '@inquirer/password'
import { type BackendName, forBackend } from '../brand/backends'
import type { Brand } from '../brand/brand'
import { loadBrand } from '../brand/load-brand'
import { inspectDevice } from '../check/inspect-device'
import { suggestedMenu } from '../check/suggested-menu'
import { isTaken } from '../own-files'
import { parseDeviceUrl } from '../serve/device-routes'
import { UserError } from '../user-error'

export interface CheckOptions {
  brand?: string
  backend?: BackendName
  username?: string
  menu?: string
  shapes?: string
}

/** Other commands read the file of `--menu`, so one that exists is likely to be someone's work. */
function checkNewFiles({ menu, shapes }: CheckOptions): void {
  for (const [option, file] of Object.entries({ '--menu': menu, '--shapes': shapes })) {
    if (!file) continue
    if (isTaken(file))
      throw new UserError(
        `${file} exists, and check writes the file of ${option}. Give it a new name, or delete the file.`,
      )
    if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory())
      throw new UserError(`The folder of ${file} does not exist. Make it, or give ${option} another path.`)
  }
  if (menu && shapes && resolve(menu) === resolve(shapes))
    throw new UserError('--menu and --shapes name the same file. Give each its own.')
}

async function readPassword(): Promise<string> {
  if (process.env.ROUTER_PASSWORD) return process.env.ROUTER_PASSWORD
  if (!process.stdin.isTTY)
    throw new UserError("Set ROUTER_PASSWORD to the device's password, or run this in a terminal.")
  return askPassword({ message: "The device's password" })
}

export async function checkDevice(url: string, options: CheckOptions): Promise<void> {
  const origin = parseDeviceUrl(url)
  checkNewFiles(options)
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
    // The file may have appeared while the device was being read.
    writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`, { flag: 'wx' })
    console.log(`Wrote ${file}`)
  }
  write(options.menu, suggestedMenu(findings))
  const unread = findings.filter(({ flag, verdict }) => flag && verdict === 'failed').map(({ route }) => route)
  if (options.menu && unread.length)
    console.warn(`These could not be read, and stay on in ${options.menu}: ${unread.join(', ')}`)
  write(options.shapes, shapes)
  if (verdicts.some((verdict) => verdict !== 'fine' && verdict !== 'untested')) process.exitCode = 3
}
