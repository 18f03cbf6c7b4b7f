import { render, screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { connect } from '../../../../test/connect'
import { hurry } from '../../../../test/hurry'
import { connectOpenwrt } from '../../../../test/openwrt'
import { press, wait } from '../../../../test/render'
import * as kit from '../../../index'
import { HelpPage, planUndo, readChanges, withChangeLog } from '../index'

function memoryStore() {
  const store = {
    text: 'null',
    load: () => JSON.parse(store.text),
    save(changes) {
      store.text = JSON.stringify(changes ?? null)
    },
  }
  return store
}

async function logging(opening, store = memoryStore()) {
  const { device: elsewhere, simulator } = await opening
  const device = withChangeLog(elsewhere, store)
  const changes = () => hurry(readChanges(device, store))
  const undo = (resource, change) => hurry(planUndo(device, resource, change).then(({ run }) => run()))
  return { device, elsewhere, simulator, store, changes, undo }
}

const FORWARD = { name: 'Camera', externalPort: '8080', internalAddress: '192.168.1.50', internalPort: '80' }
const STATIC = { protocol: 'static', address: '203.0.113.9', netmask: '255.255.255.0', gateway: '203.0.113.1' }

describe.each([
  ['webapi', connect],
  ['openwrt', connectOpenwrt],
])('%s', (_, open) => {
  test('settings go back, with the fields that a protocol took along, unless they have moved', async () => {
    const { device, elsewhere, changes, undo } = await logging(open())
    await hurry(device.update(kit.wanConnection, STATIC))
    await hurry(device.update(kit.wanConnection, { protocol: 'dhcp' }))
    const [toDhcp, toStatic] = await changes()
    await expect(undo(kit.wanConnection, toStatic)).rejects.toMatchObject({ kind: 'conflict' })
    expect(await undo(kit.wanConnection, toDhcp)).toMatchObject(STATIC)

    // It may also move while the question is open.
    const { run } = await hurry(planUndo(device, kit.wanConnection, toStatic))
    await hurry(elsewhere.update(kit.wanConnection, { address: '203.0.113.10' }))
    await expect(hurry(run())).rejects.toMatchObject({ kind: 'conflict' })
  })

  test('a row that was added, edited and removed comes back step by step', async () => {
    const { device, changes, undo } = await logging(open())
    const rows = await hurry(device.read(kit.portForwards))
    const camera = (list) => list.find(({ name }) => name === 'Camera')
    const added = camera(await hurry(device.add(kit.portForwards, FORWARD)))
    const edited = camera(await hurry(device.edit(kit.portForwards, added, { externalPort: '8081' })))
    await hurry(device.remove(kit.portForwards, edited))
    const [removal, edit, addition] = await changes()

    await expect(undo(kit.portForwards, addition)).rejects.toMatchObject({ kind: 'conflict' })
    expect(camera(await undo(kit.portForwards, removal)).externalPort).toBe('8081')
    await expect(undo(kit.portForwards, removal)).rejects.toMatchObject({ kind: 'conflict' })
    expect(camera(await undo(kit.portForwards, edit)).externalPort).toBe('8080')
    expect(await undo(kit.portForwards, addition)).toEqual(rows)
  })

  test('no secret is stored, a failed save is not listed, and a reset clears the list', async () => {
    const { device, store, changes, undo } = await logging(open())
    await hurry(device.update(kit.wifi2, { encryption: 'wpa2', password: 'low tide 42' }))
    await hurry(device.update(kit.wifi2, { ssid: 'Try high tide 43', password: 'high tide 43' }))
    await expect(hurry(device.update(kit.wifi2, { ssid: '' }))).rejects.toMatchObject({ kind: 'invalid' })
    const [last, ...older] = await changes()
    expect([last.withheld, older.length]).toEqual([['ssid', 'password'], 1])
    expect(store.text).not.toContain('tide')
    await expect(undo(kit.wifi2, last)).rejects.toMatchObject({ kind: 'unsupported' })

    await hurry(device.run(kit.factoryReset, undefined))
    expect(store.load()).toBeNull()
    device.dismissOperation()
  })
})

test('another router at the address and another user see nothing, and damage is ignored', async () => {
  const users = ['admin', 'guest'].map((username) => ({ username, password: 'admin', role: username }))
  const { device, store, changes } = await logging(connect({ users }))
  store.text = '[5,null,{"id":"dmz"},{"id":"dmz","time":1,"withheld":[],"after":7}]'
  await hurry(device.update(kit.wifi2, { ssid: 'Harbour' }))
  const [change] = await changes()
  expect(store.load()).toEqual([change])

  const other = await logging(connect({ unit: 2 }), store)
  await hurry(other.elsewhere.update(kit.wifi2, { ssid: 'Harbour' }))
  expect(await other.changes()).toEqual([])
  await expect(other.undo(kit.wifi2, change)).rejects.toMatchObject({ kind: 'conflict' })
  await device.signIn({ username: 'guest', password: 'admin' })
  expect(await changes()).toEqual([])
})

test('the page words each change, asks with the warnings of a save, and says why it refuses', async () => {
  const { device, elsewhere, store } = await logging(connect())
  await hurry(device.update(kit.macBlacklist, { macs: ['02:AA:00:00:00:07'] }))
  await hurry(elsewhere.update(kit.wifi5, { encryption: 'none' }))
  await hurry(device.update(kit.wifi5, { encryption: 'wpa2' }))
  await hurry(device.update(kit.wifi2, { ssid: 'Harbour' }))
  await hurry(elsewhere.update(kit.macBlacklist, { macs: [] }))
  render(
    <kit.KitProvider host={{ changes: store, suggestedDomains: ['one.example'] }}>
      <kit.DeviceProvider device={device}>
        <HelpPage />
      </kit.DeviceProvider>
    </kit.KitProvider>,
  )
  await wait(500)

  await press('Undo: MAC address: + 02:AA:00:00:00:07')
  expect(screen.getByRole('alert').textContent).toContain('changed again since')
  await press(/^Undo: Encryption/)
  expect(screen.getByRole('dialog').textContent).toContain('Anyone nearby can join')
  await press('Cancel')

  await press('Undo: WiFi name: Router-0001 → Harbour')
  expect(screen.getByRole('dialog').textContent).toMatch(/Harbour → Router-0001.*loses its connection/)
  await press('Undo')
  await wait(2000)
  expect(screen.getByText('Undone')).toBeTruthy()
  expect((await hurry(device.read(kit.wifi2))).ssid).toBe('Router-0001')
})
