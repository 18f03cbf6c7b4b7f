import { describe, expect, test } from 'vitest'
import { connect } from '../../../../test/connect'
import { hurry } from '../../../../test/hurry'
import { connectOpenwrt } from '../../../../test/openwrt'
import * as kit from '../../../device'
import { networksFeature, wifiNetworks } from '../../networks/device'
import { checkInternet, supportReport } from '../device'
import { hiding } from '../hide-secrets'
import { SUBJECTS } from '../subjects'

const base64 = (text) => Buffer.from(text).toString('base64')

/** The ways in which a program may echo a secret. */
const echoesOf = (secret: string) => [
  secret,
  secret.toUpperCase(),
  encodeURIComponent(secret),
  encodeURIComponent(encodeURIComponent(secret)),
  `${new URLSearchParams({ '': secret })}`.slice(1),
  JSON.stringify(secret).slice(1, -1),
  secret.replace(/[&<"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
  secret.replaceAll("'", "'\\''"),
  Buffer.from(secret).toString('hex'),
  ...['', 'a:', 'ab:', 'abc:'].map((user) => base64(user + secret)),
]

const resources = [...SUBJECTS.map(([resource]) => resource), wifiNetworks]
const secretOf = (id, field) => `Zq${field}7 "'&<ü/\\+%7 ${id}Xv`

/** The router, with a secret of its own in every secret field, echoed in another field and in the log. */
function planted(device) {
  const secrets: string[] = []
  async function read(resource) {
    if (resource.id === 'systemLog')
      return secrets.flatMap(echoesOf).map((echo) => ({ type: 'other', text: `said ${echo} aloud` }))
    const value = await device.read(resource)
    function plant(entry) {
      const fields = { ...entry }
      for (const field of resource.secrets ?? []) {
        const secret = secretOf(resource.id, field)
        secrets.push(secret)
        Object.assign(fields, { [field]: secret, remark: `use ${secret}`, details: secret })
      }
      return fields
    }
    return Array.isArray(value) ? value.map(plant) : plant(value)
  }
  return { device: { ...device, read }, secrets }
}

describe.each([
  ['webapi', () => connect(), 16],
  ['openwrt', () => connectOpenwrt({ features: [networksFeature] }), 7],
])('%s', (_, open, fieldCount) => {
  test('no planted secret is in the report, in any spelling', async () => {
    const { device, secrets } = planted((await open()).device)
    const report = await hurry(supportReport(device, { resources: [wifiNetworks] }))
    expect(new Set(secrets).size).toBe(fieldCount)
    const log = report.split('# Log, newest first\n')[1].trimEnd().split('\n')
    expect(log).toHaveLength(secrets.flatMap(echoesOf).length)
    // Of base64, a group may stay that holds only the user's name.
    expect(log.filter((line) => !/^ said (YWI6|YWJj)?\(hidden\) aloud$/.test(line))).toEqual([])
    expect(report).not.toMatch(/Zq|Xv/i)
    expect(report).toContain('"remark":"use (hidden)"')
  })

  test('it holds the verdict, versions, settings and log, and not the saved WiFi key', async () => {
    const { device, simulator } = await open()
    await hurry(device.update(kit.wifi2, { ssid: 'Harbour', encryption: 'wpa2', password: 'low tide 42' }))
    simulator.setUplink({ dns: false })
    const check = await hurry(checkInternet(device, { hosts: ['one.example'] }))
    const report = await hurry(supportReport(device, { check }))
    expect(report).toMatch(
      /verdict: no-dns\n.*firmware: \d.*wifi2: [^\n]*"ssid":"Harbour".*# Log, newest first\n2026-/s,
    )
    expect(report).not.toContain('low tide')
  })
})

test('every field that is named like a secret is declared as one', async () => {
  const { device } = await connect()
  for (const resource of resources) {
    const fields = Object.keys(resource.blank ?? (await hurry(device.read(resource))))
    expect(resource.secrets ?? [], resource.id).toEqual(
      expect.arrayContaining(fields.filter((field) => /pass|key$|^pin$|secret|token/i.test(field))),
    )
  }
})

test('the log is left out while a secret is unknown, and what a user may not see stays out', async () => {
  const { device, simulator } = await connect()
  simulator.faults = { html: true, only: ['get_ddns'] }
  const shows = ({ id }, field) => id !== 'wanConnection' && field !== 'apn'
  const report = await hurry(supportReport(device, { shows }))
  expect(report).toContain('ddns: not read (malformed)')
  expect(report).toMatch(/newest first\nleft out, as it may hold a secret of ddns\n$/)
  expect(report).toContain('cellularConnection:')
  expect(report).not.toMatch(/wanConnection|"apn"/)
})

test.each([
  ['GET /webapi?op=login&username=a&password=old one', 'GET /webapi?op=login&username=a&password=(hidden)'],
  ['AT+CPIN="4711"', 'AT+CPIN=(hidden)'],
  ['{"access_token":"abc"}', '{"access_token":(hidden)'],
  ['get https://me:pw@dyn.example/up?k=1 failed', 'get https://(hidden)@dyn.example/(hidden) failed'],
  ['a\n-----BEGIN EC PRIVATE KEY-----\nMHc', 'a\n(hidden)'],
  ['with my key: 99 bottles', 'with (hidden)'],
  ['ping: 42 of 1420', 'ping: (hidden) of 1420'],
  ['line SECONDLINE of a key', 'line (hidden) of a key'],
])('%j is hidden without knowing much', (text, shown) => {
  expect(hiding(['42', '', 'my key: 99', 'FIRSTLINE\r\nSECONDLINE'])(text)).toBe(shown)
})
