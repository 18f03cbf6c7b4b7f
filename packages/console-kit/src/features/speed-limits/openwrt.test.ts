import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { natAcceleration, qosRules, qosSwitch } from '../qos/model'
import { speedLimitsFeature } from './device'

const LIMIT = { target: '192.168.1.10-20', uploadKilobytesPerSecond: 50, downloadKilobytesPerSecond: 200 }

const connect = (options = {}) =>
  connectOpenwrt({ features: [speedLimitsFeature], packages: ['console-nftables'], ...options })

test('a limit and its switch are sections of the firewall, and exclude NAT acceleration', async () => {
  const { device, changes } = await connect()
  await settle(device.add(qosRules, LIMIT))
  await settle(device.update(qosSwitch, { enabled: true }))
  expect(changes()).toEqual([
    'firewall.console_limit=console_limit',
    'firewall.console_limit.target=192.168.1.10-192.168.1.20',
    'firewall.console_limit.upload=50',
    'firewall.console_limit.download=200',
    'firewall.console_qos=console_qos',
    'firewall.console_qos.enabled=1',
  ])
  await expect(settle(device.update(natAcceleration, { enabled: true }))).rejects.toMatchObject({
    problems: { enabled: { code: 'excluded' } },
  })
})

test('a router without the loader lacks limits, and none is written', async () => {
  const { device, changes } = await connect({ packages: [] })
  expect(await settle(device.lacks(['qosRules', 'natAcceleration']))).toEqual(['qosRules'])
  await expect(settle(device.add(qosRules, LIMIT))).rejects.toMatchObject({ kind: 'unsupported' })
  expect(changes()).toEqual([])
})

test('a save fails if nftables has refused the rules', async () => {
  const { device, simulator } = await connect()
  simulator.files['/var/run/console-nftables/qos.state'] = 'refused\n'
  await expect(settle(device.add(qosRules, LIMIT))).rejects.toMatchObject({ operation: 'nftables.qos' })
})
