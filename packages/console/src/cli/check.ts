import { statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import askPassword from '@inquirer/password'
import { type BackendName, forBackend } from '../brand/backends'
import type { Brand } from '../brand/brand'
import { loadBrand } from '../brand/load-brand'
import { inspectDevice } from '../check/inspect-device'
import { PERSISTENCE_TEXTS } from '../check/persistence'
import { suggestedMenu } from '../check/suggested-menu'
import { describePackage, type Identity, slugOf } from '../openwrt-package/identity'
import { isTaken } from '../own-files'
import { parseDeviceUrl } from '../serve/device-routes'
import { UserError } from '../user-error'

export interface CheckOptions {
  brand?: string
  name?: string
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

/** The package that the brand or `--name` stands for. A brand's name need not make one. */
function packageOf(brand: Partial<Brand>, { name }: CheckOptions): Identity | undefined {
  if (brand.backend !== 'openwrt') return undefined
  const folder = name ?? slugOf(brand.name ?? '')
  return folder ? describePackage(folder, '1', folder) : undefined
}

export async function checkDevice(url: string, options: CheckOptions): Promise<void> {
  const origin = parseDeviceUrl(url)
  checkNewFiles(options)
  const brand: Partial<Brand> = options.brand
    ? await loadBrand(options.brand, options.backend)
    : forBackend({}, options.backend)
  const username = options.username ?? (brand.backend === 'openwrt' ? 'root' : 'admin')
  const identity = packageOf(brand, options)
  const { findings, shapes, packs, persistence } = await inspectDevice(
    origin,
    { username, password: await readPassword() },
    { ...brand, keepFile: identity?.keepFile },
  )

  for (const { route, verdict, details } of findings)
    console.log(`${route.padEnd(26)}${verdict.padEnd(16)}${details.join('; ')}`.trimEnd())
  const verdicts = findings.map(({ verdict }) => verdict)
  console.log(
    `\n${[...new Set(verdicts)].map((verdict) => `${verdicts.filter((other) => other === verdict).length} ${verdict}`).join(', ')}`,
  )
  for (const { name, missing, command } of packs)
    console.log(
      missing.length
        ? `${name} lacks ${missing.join(', ')}. On the router, run: ${command}`
        : `${name} has its packages.`,
    )
  if (persistence) console.log(`${identity?.name} ${PERSISTENCE_TEXTS[persistence]}`)
  else if (brand.backend === 'openwrt')
    console.log('Give --brand or --name to learn whether the console survives a firmware upgrade.')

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
