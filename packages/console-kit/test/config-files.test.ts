import Ajv from 'ajv'
import { describe, expect, test } from 'vitest'
import { configSchema, exportConfig, parseConfig } from '../src/config'
import { STOCK_RESOURCES } from '../src/config/stock-resources'
import * as kit from '../src/device'
import { upnpFeature, upnpSwitch } from '../src/features/upnp/device'
import { connect } from './connect'
import { hurry } from './hurry'
import { allSettings, collections } from './models'
import { connectOpenwrt } from './openwrt'
import { apply } from './plans'
import { BACKENDS, connectTo } from './routers'

test('every stock resource that can be saved is described', () => {
  const editable = [...allSettings, ...collections].map(([id]) => id)
  expect(STOCK_RESOURCES.map(({ resource }) => resource.id).sort()).toEqual(editable.sort())
})

describe('an export', () => {
  test('holds secrets only on request, and never what belongs to one unit', async () => {
    const { device } = await connect()
    await hurry(device.update(kit.cellularConnection, { pin: '4711' }))
    expect(JSON.stringify(await hurry(exportConfig(device)))).not.toMatch(/password|correct-horse/)
    const whole = JSON.stringify(await hurry(exportConfig(device, { secrets: true })))
    expect(whole).toContain('correct-horse')
    expect(whole).not.toMatch(/4711|imei|router-0001|025E1|poolPrefix|loggedIn|203\.0\.113/)
  })

  test.each(BACKENDS)('of %s fits the JSON Schema, which refuses a misspelt field', async (backend) => {
    const fits = new Ajv({ allowUnionTypes: true }).compile(configSchema())
    expect(fits(await hurry(exportConfig(await connectTo(backend), { secrets: true })))).toBe(true)
    expect(fits({ version: 1, resources: { wifi2: { chanel: 6 } } })).toBe(false)
  })

  test("takes a pack's resources", async () => {
    const { device } = await connectOpenwrt({ features: [upnpFeature], packages: ['upnp'] })
    const resources = [upnpSwitch]
    await apply(device, { upnpSwitch: { enabled: true } }, { resources })
    const config = await hurry(exportConfig(device, { resources, only: ['upnpSwitch'] }))
    expect(config.resources).toEqual({ upnpSwitch: { enabled: true } })
  })
})

describe('a file', () => {
  const clean = { version: 1, resources: { wifi2: { ssid: 'Café' } } }
  const saved = '// Shops\r\n{ "version": 1, /* all */ "resources": { "wifi2": { "ssid": "Café", }, }, }\r\n'

  test.each([
    ['as text', `\ufeff${saved}`],
    ['with a byte order mark', Buffer.from(`\ufeff${saved}`)],
    ['in UTF-16', Buffer.from(`\ufeff${saved}`, 'utf16le')],
  ])('reads like a clean one %s', (_, file) => expect(parseConfig(file)).toStrictEqual(clean))

  const within = (resources: string) => `{ "version": 1, "resources": {\n${resources}\n} }`
  test.each([
    [within('"wifi2": { "chanel": 6 }'), 'line 2, resources.wifi2.chanel: Unknown setting. Did you mean "channel"?'],
    [within('"wifi": {}'), 'line 2, resources.wifi: Unknown resource. Did you mean'],
    [within('"aclRules": [{},\n{ "enabled": "false" }]'), 'line 3, resources.aclRules[1].enabled: Write true or false'],
    [within('"modemIdentity": { "imei": "1" }'), 'belongs to one router'],
    [within('"dmz": {},\n"dmz": {}'), 'line 3: "dmz" stands here a second time'],
    [within('"wifi2": { "password": hunter2 }'), /^line 2: This is not JSON: invalid symbol\.$/],
    [Buffer.from(within('"wifi2": { "ssid": "Café" }'), 'latin1'), 'line 2: This is not UTF-8'],
    ['{ "version": 2, "resources": {} }', 'Only "version": 1'],
    ['', 'empty'],
  ])('that is wrong names the place: %#', (file, message) => expect(() => parseConfig(file)).toThrow(message))
})
