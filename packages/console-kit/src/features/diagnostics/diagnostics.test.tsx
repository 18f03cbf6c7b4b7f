import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { NetworkDiagnostics } from './network-diagnostics'

const HOST = 'IP address or domain name'
const output = () => screen.queryByRole('log')?.textContent

async function run(host: string) {
  fill(HOST, host)
  await press('Start')
}

test.each([
  ['ping', '4 packets received'],
  ['traceroute', '203.0.113.1'],
  ['nslookup', 'Address:  192.0.2.'],
  ['wget', '200 OK'],
])('runs %s, even in read-only mode', async (tool, text) => {
  const { sent } = await renderConnected(<NetworkDiagnostics />, { host: { readOnly: true } })
  fill('Network tool', tool)
  await run(' https://Example.com/page ')
  expect(sent(`test_${tool}`)).toEqual([{ method: 'GET', query: { host: 'example.com', ipversion: '4' } }])
  expect(output()).toContain(text)
})

test('takes an IPv6 address, and keeps the output while the next host is typed', async () => {
  const { sent } = await renderConnected(<NetworkDiagnostics />)
  fireEvent.click(field('IPv6'))
  await run('2001:DB8:0::7')
  expect(sent('test_ping')[0]?.query).toEqual({ host: '2001:db8::7', ipversion: '6' })
  fill(HOST, 'exa')
  expect(output()).toContain('64 bytes from 2001:db8::7')
})

test.each([
  ['', 'This field cannot be empty.'],
  ['192.0.2.256', 'Please enter the correct IP address'],
  ['2001:db8:::1', 'Please enter the correct IP address'],
  ['two words', 'Enter an IP address or a host name.'],
  ['-example.com', 'Enter an IP address or a host name.'],
])('refuses "%s" and sends nothing', async (host, message) => {
  const { sent } = await renderConnected(<NetworkDiagnostics />)
  await run(host)
  expect([messageOf(HOST), sent('test_ping')]).toEqual([message, []])
})

test('suggests five domains', async () => {
  await renderConnected(<NetworkDiagnostics />)
  expect(screen.getAllByRole('button', { name: /\./ })).toHaveLength(5)
})

test("a host's own suggestions replace them, and fill the field", async () => {
  await renderConnected(<NetworkDiagnostics />, { host: { suggestedDomains: ['status.example'] } })
  expect(screen.getAllByRole('button', { name: /\./ })).toHaveLength(1)
  await press('status.example')
  expect(field(HOST).value).toBe('status.example')
})

test("shows the tool's own words for an unknown name and a dead uplink", async () => {
  const { simulator } = await renderConnected(<NetworkDiagnostics />)
  await run('nowhere.invalid')
  expect(output()).toContain('bad address')
  simulator.setUplink({ cable: false, sim: false })
  await run('example.com')
  expect(output()).toContain('Network is unreachable')
})

test('waits for a slow tool, and never shows an old output as new', async () => {
  const { simulator } = await renderConnected(<NetworkDiagnostics />)
  await run('example.org')
  simulator.faults = { slowMs: 100_000, only: ['test_ping'] }
  await run('example.com')
  expect(output()).toBeUndefined()
  await wait(100_000)
  expect(output()).toContain('PING example.com')
})

test('a reply without output is reported', async () => {
  await renderConnected(<NetworkDiagnostics />, { operations: { test_ping: { method: 'GET', handle: () => ({}) } } })
  await run('example.com')
  expect(screen.getByText("The router's answer could not be read.")).toBeTruthy()
})

test.each([
  ['http://192.0.2.1:8080/status', '192.0.2.1', '4'],
  ['example.com/page?a=b', 'example.com', '4'],
  ['cafe.de:443', 'cafe.de', '4'],
  ['http://nas/', 'nas', '4'],
  ['2001:db8::7', '2001:db8::7', '6'],
  ['[2001:db8::7]', '2001:db8::7', '6'],
  ['https://[2001:DB8::7]:8443/', '2001:db8::7', '6'],
])('%s means %s, and shows that it uses IPv%s', async (typed, host, ipversion) => {
  const { sent } = await renderConnected(<NetworkDiagnostics />)
  await run(typed)
  expect(sent('test_ping')[0]?.query).toEqual({ host, ipversion })
  expect(field(`IPv${ipversion}`).checked).toBe(true)
})

test.each([
  ['example.com', '6'],
  ['192.0.2.1', '4'],
])('with IPv6 chosen, %s is tried over IPv%s', async (host, ipversion) => {
  const { sent } = await renderConnected(<NetworkDiagnostics />)
  fireEvent.click(field('IPv6'))
  await run(host)
  expect(sent('test_ping')[0]?.query).toEqual({ host, ipversion })
})
