import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { commandsOf } from '../../../test/openwrt-cases'
import { runDiagnostic } from './model'

test.each([
  [{ tool: 'ping', ipVersion: 6, host: '2001:db8::1' }, '/bin/ping -6 -c 4 -W 2 2001:db8::1'],
  [{ tool: 'traceroute', ipVersion: 4, host: 'example.com' }, '/bin/traceroute -4 -n -q 1 -w 1 -m 20 example.com'],
  [{ tool: 'nslookup', ipVersion: 6, host: 'example.com' }, '/usr/bin/nslookup -type=aaaa example.com'],
  [{ tool: 'wget', ipVersion: 6, host: '2001:db8::1' }, '/usr/bin/wget -6 -T 10 -O /dev/null http://[2001:db8::1]/'],
] as const)('the diagnosis %j', async (request, commandLine) => {
  const { device, simulator } = await connectOpenwrt()
  expect(await settle(device.run(runDiagnostic, request))).toContain(request.host)
  expect(commandsOf(simulator)).toEqual([commandLine])
})

test.each(['192.0.2.80', '2001:db8::80'])('nslookup finds the name of %s', async (host) => {
  const { device } = await connectOpenwrt()
  expect(await settle(device.run(runDiagnostic, { tool: 'nslookup', ipVersion: 4, host }))).toContain('.arpa\tname = ')
})

test('a host that could pass for an option is never run', async () => {
  const { device, simulator } = await connectOpenwrt()
  await expect(device.run(runDiagnostic, { tool: 'ping', ipVersion: 4, host: '-f.example.com' })).rejects.toMatchObject(
    { kind: 'invalid' },
  )
  expect(simulator.requests).toEqual([])
})
