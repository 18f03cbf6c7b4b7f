import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, press, wait } from '../../../test/render'
import { refusalOf } from '../../../test/routers'
import { cellularConnection, DeviceProvider, topology } from '../../index'
import { modemFeature, modemPriority, secondCellularConnection } from '../modem/device'
import { CellularModules } from '../modem/index'
import { BackupWarning, FailoverSettings, failover, failoverFeature, uplinkHealth } from './index'

const connect = () => connectOpenwrt({ features: [failoverFeature], packages: ['mwan3'] })
const show = (device, content) => render(<DeviceProvider device={device}>{content}</DeviceProvider>)
const rows = () => screen.getAllByRole('row').map((row) => row.textContent)

/** As mwan3 comes: it sends everything by cable. */
function useStockRules({ simulator }) {
  const path = '/etc/config/mwan3'
  simulator.files[path] = simulator.files[path].replaceAll("use_policy 'default'", "use_policy 'balanced'")
}

test('a new order goes before the stock rules, with distinct metrics, and "4G first" steps aside meanwhile', async () => {
  const router = await connect()
  const { device, changes, order, simulator } = router
  useStockRules(router)
  changes()
  show(device, <FailoverSettings />)
  await wait(1000)
  expect(screen.getByText(/follows other rules/)).toBeTruthy()
  await press('Move up: 3G/4G/5G (wwan)')
  fireEvent.click(field('Skip a connection without internet'))
  await press('Save')
  await wait(20_000)

  const saved = changes()
  expect(saved).toEqual(
    expect.arrayContaining([
      '-mwan3.https',
      'mwan3.wan.reliability=1',
      'mwan3.wwan.enabled=1',
      'mwan3.wwan.flush_conntrack=[ifup|connected|disconnected]',
      'mwan3.console_via_wwan.metric=1',
      'mwan3.console_via_wan.metric=2',
      'mwan3.console_order.use_member=[console_via_wwan|console_via_wan]',
      'mwan3.console_order.last_resort=default',
      'mwan3.console_all.use_policy=console_order',
    ]),
  )
  expect(saved.filter((line) => /network|wan.flush/.test(line.replace('wwan.flush', '')))).toEqual([
    'network.wan.metric=20',
  ])
  expect(order().filter((name) => /_all|default_rule/.test(name))).toEqual([
    'mwan3.console_all',
    'mwan3.default_rule_v4',
    'mwan3.default_rule_v6',
  ])
  expect(rows()[1]).toMatch(/wwan.*Online · in use/)
  expect(screen.queryByText(/mwan3/)).toBeNull()
  expect(await settle(device.read(cellularConnection))).not.toHaveProperty('cellularFirst')
  expect(simulator.unusedGrants().filter((grant) => /mwan3/.test(grant))).toEqual([])

  device.update(failover, { enabled: false })
  await wait(20_000)
  expect(changes()).toEqual(expect.arrayContaining(['-mwan3.wwan.track_ip', 'mwan3.console_all.use_policy=default']))
  expect(await settle(device.read(cellularConnection))).toHaveProperty('cellularFirst', true)
})

test("the modems' priority is hidden while mwan3 steers, and their order is then this pack's", async () => {
  const { device } = await connectOpenwrt({
    features: [failoverFeature, modemFeature],
    packages: ['mwan3', 'modemmanager'],
    configuration: 'two-modems',
  })
  async function offersPriority() {
    const { unmount } = show(device, <CellularModules variant="sims" />)
    await wait(1000)
    expect(field('APN')).toBeTruthy()
    const isOffered = !!screen.queryByLabelText('Module priority')
    unmount()
    return isOffered
  }
  expect(await offersPriority()).toBe(true)
  const { order } = await settle(device.read(failover))
  await settle(device.update(failover, { enabled: true, order: order.toReversed() }))
  expect([await offersPriority(), await settle(device.read(modemPriority))]).toEqual([false, {}])
  expect(await settle(device.read(secondCellularConnection))).not.toHaveProperty('cellularFirst')

  await settle(device.update(failover, { enabled: false }))
  expect([await offersPriority(), await settle(device.read(modemPriority))]).toEqual([true, { preferredModule: 2 }])
})

test('Home follows mwan3 to the backup, says why, and is offline when no uplink answers', async () => {
  const { device, simulator } = await connect()
  await settle(device.update(failover, { enabled: true }))
  const { container } = show(device, <BackupWarning />)
  const uplinkAfter = async (name, status) => {
    simulator.files[`/var/run/mwan3track/${name}/STATUS`] = status
    await wait(16_000)
    return (await settle(device.read(topology))).uplink
  }
  expect([await uplinkAfter('wan', 'disconnecting'), container.textContent]).toEqual(['ethernet', ''])
  expect(await uplinkAfter('wan', 'offline')).toBe('cellular')
  expect(container.textContent).toBe('The backup 3G/4G/5G (wwan) is in use. Cable (wan): No internet.')
  const [cable, modem] = (await settle(device.read(uplinkHealth))).uplinks
  expect(modem.seconds).toBe(cable.seconds)
  expect(cable.seconds).toBeLessThan(60)
  expect([await uplinkAfter('wwan', 'offline'), container.textContent]).toEqual(['none', ''])
})

test('the check after a change guards the uplink that mwan3 uses, and a new order needs any', async () => {
  const { device, simulator, editFile } = await connect()
  await settle(device.update(failover, { enabled: true }))
  simulator.files['/var/run/mwan3track/wan/STATUS'] = 'offline'
  device.unconfirmed.listen((change) => change?.decide?.(false))
  await expect(settle(device.update(cellularConnection, { apn: 'wrong.invalid' }))).rejects.toMatchObject({
    kind: 'rolled-back',
    code: 'uplink',
  })

  simulator.files['/var/run/mwan3track/wan/STATUS'] = 'online'
  await settle(device.update(failover, { order: ['wwan', 'wan'] }))
  // The modem redials for its new metric, and this time does not get through.
  const stop = device.unconfirmed.listen(() => {
    stop()
    editFile('network', "apn 'internet'", "apn 'slow.invalid'")
  })
  await settle(device.update(failover, { order: ['wan', 'wwan'] }))
  expect(simulator.files['/etc/config/network']).toContain('slow.invalid')
})

test('refuses an order that leaves an uplink out, and a check without an address', async () => {
  const { device } = await connect()
  const change = { order: ['wan', 'wan'], enabled: true, pingAddresses: [] }
  expect(await refusalOf(device.update(failover, change))).toEqual(['choice', 'required'])
})

test('without the pack, mwan3 is never asked', async () => {
  const { device, operations } = await connectOpenwrt({ packages: ['mwan3'] })
  expect((await settle(device.read(topology))).uplink).toBe('ethernet')
  expect(operations()).not.toContain('mwan3.status')
})
