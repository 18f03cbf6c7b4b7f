import { rpcdAcl } from '@router/console-kit/openwrt'
import { createOpenwrtSimulator } from '@router/simulator'
import { serveSimulator } from '@router/simulator/server'
import { expect, onTestFinished, test } from 'vitest'
import { forBackend } from '../brand/backends'
import { inspectDevice } from './inspect-device'

async function inspect(options = {}) {
  const simulator = createOpenwrtSimulator({ acl: rpcdAcl, configuration: 'untidy', ...options })
  const server = await serveSimulator(simulator)
  onTestFinished(server.close)
  const credentials = { username: 'root', password: 'admin' }
  const { findings, shapes } = await inspectDevice(new URL(server.url), credentials, forBackend({}, 'openwrt'))
  return { simulator, findings, shapes, misfits: findings.filter(({ verdict }) => !/fine|untested/.test(verdict)) }
}

test('a check only reads, names what the hardware lacks, and saves no value or section name', async () => {
  const { simulator, findings, misfits, shapes } = await inspect({ profile: 'no-modem' })
  expect(findings).toHaveLength(26)
  expect(misfits.map(({ route, verdict }) => `${route} ${verdict}`)).toEqual(['/network/net_type unsupported'])
  const sent = simulator.requests.flat().map(({ operation, args }) => args.command ?? operation)
  expect([
    ...new Set(sent.filter((name) => !/\.(get\w*|read|info|board|dump|status|changes|\w+list)$/.test(name))),
  ]).toEqual(['session.login', 'session.access', 'uci.revert', '/sbin/ip', 'session.destroy'])
  // Without a file's name, a revert only asks whether a change is pending.
  expect(simulator.requests.flat().filter(({ operation, args }) => operation === 'uci.revert' && args.config)).toEqual(
    [],
  )
  expect(shapes['uci.get wireless']).toMatchObject([{ ssid: 'string', key: 'string' }])
  expect(JSON.stringify(shapes)).not.toMatch(/secret|things|192\.168|02:00/i)
})

test('a router without the ACL file is told apart from one that lacks a feature', async () => {
  const { misfits } = await inspect({ acl: {} })
  expect(misfits[1]).toMatchObject({ verdict: 'failed', details: [expect.stringContaining('Install the package')] })
})
