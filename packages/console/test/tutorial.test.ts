import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createDevice, modemIdentity } from '@router/console-kit/device'
import { aclOf } from '@router/console-kit/manifests'
import { openwrt } from '@router/console-kit/openwrt'
import { webapi } from '@router/console-kit/webapi'
import { createOpenwrtSimulator } from '@router/simulator'
import ts from 'typescript'
import { expect, onTestFinished, test, vi } from 'vitest'
import { loadBrand } from '../src/brand/load-brand'
import { compileFirmware } from '../src/firmware/compile-firmware'
import { brandSimulator } from '../src/wire/brand-simulator'
import { brandFolder } from './brand-folder'

const ROOT = join(import.meta.dirname, '../../..')
const SLOW = { timeout: 180_000 }

// Each block of code starts with the name of its file.
const blocks = [...readFileSync(join(ROOT, 'docs/add-a-feature.md'), 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms)]
const FILES = Object.fromEntries(blocks.map(([, code]) => [/^\/\/ (\S+)\n/.exec(code)[1], code]))

/** The brand folder, in a project that has our packages installed. */
function installed() {
  const folder = brandFolder({}, FILES)
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction')
  return folder
}

async function follow(backend) {
  const brand = await loadBrand(installed(), backend)
  // As in an image, the model must share its copy of the kit with the device.
  const { routerName } = await import(join(brand.folder, 'router-name/model.ts'))
  return { brand, routerName, feature: brand.selection.features.find(({ own }) => own) }
}

/** A save on OpenWrt waits some seconds before it confirms. */
function speedUpTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] })
  const ticking = setInterval(() => vi.advanceTimersByTime(100), 5)
  onTestFinished(() => {
    clearInterval(ticking)
    vi.useRealTimers()
  })
}

test("the tutorial's code has no type error", SLOW, () => {
  const folder = installed()
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile)
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, types: [] }, folder)
  const files = Object.keys(FILES).map((name) => join(folder, name))
  const program = ts.createProgram(files, options)
  const errors = files
    .map((file) => program.getSourceFile(file))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
  expect(
    errors.map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`),
  ).toEqual([])
})

test.each(['webapi', 'openwrt'])('it builds for %s, with that binding alone', SLOW, async (backend) => {
  const brand = await loadBrand(brandFolder({}, FILES), backend)
  const { files, untranslated } = await compileFirmware(brand)
  const image = [...files.values()].join()
  expect(['/system/name', 'Router name', 'Routername'].filter((text) => !image.includes(text))).toEqual([])
  expect(image.includes('set_hostname')).toBe(backend === 'webapi')
  expect([...untranslated].flatMap(([, ids]) => ids)).toEqual([])
  expect(brand.selection.tabs.findLast(({ section }) => section === 'system').route).toBe('/system/name')
})

test('it reads, checks and saves on webapi', SLOW, async () => {
  const { brand, routerName, feature } = await follow('webapi')
  const { fetch } = await brandSimulator(brand)
  const device = createDevice({ backend: webapi({ url: '/cgi-bin', fetch, features: [{ webapi: feature.bindings }] }) })
  await device.signIn({ username: 'admin', password: 'admin' })
  // The modem's state is in a stock slot with the same name as the tutorial's.
  await device.read(modemIdentity)
  expect(await device.read(routerName)).toEqual({ name: 'acme' })
  await expect(device.update(routerName, { name: 'two words' })).rejects.toMatchObject({
    problems: { name: { code: 'routerName' } },
  })
  await device.update(routerName, { name: 'shop-1' })
  expect(await device.read(routerName)).toEqual({ name: 'shop-1' })
})

test('it reads and saves on OpenWrt, with its own grant alone', SLOW, async () => {
  const { routerName, feature } = await follow('openwrt')
  speedUpTime()
  const { fetch, files } = createOpenwrtSimulator({ acl: aclOf([feature]) })
  const before = files['/etc/config/system']
  const device = createDevice({ backend: openwrt({ url: '/', fetch, features: [{ openwrt: feature.bindings }] }) })
  await device.signIn({ username: 'root', password: 'admin' })
  expect(await device.read(routerName)).toEqual({ name: 'OpenWrt' })
  await device.update(routerName, { name: 'shop-1' })
  expect(files['/etc/config/system']).toBe(before.replace("'OpenWrt'", "'shop-1'"))
})
