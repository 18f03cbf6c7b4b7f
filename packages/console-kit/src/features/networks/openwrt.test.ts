import { OPENWRT_CONFIGURATIONS } from '@router/simulator'
import { describe, expect, test } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { refusal } from '../../../test/validation'
import { guestWifi } from '../guest-wifi/model'
import { wifi2 } from '../wifi/model'
import { networksFeature, wifiActivity, wifiNetworks, wifiRadios } from './device'

async function connect(configuration = 'tri-band') {
  const router = await connectOpenwrt({ configuration, features: [networksFeature] })
  const { device } = router
  const read = (resource) => settle(device.read(resource))
  const rowOf = async (name: string) => (await read(wifiNetworks)).find(({ ssid }) => ssid === name)
  const radioOf = async (name: string) => (await read(wifiRadios)).find(({ id }) => id === name)
  return {
    ...router,
    read,
    rowOf,
    add: (fields) => settle(device.add(wifiNetworks, fields)),
    edit: async (name: string, changes) => settle(device.edit(wifiNetworks, await rowOf(name), changes)),
    remove: async (name: string) => settle(device.remove(wifiNetworks, await rowOf(name))),
    tune: async (name: string, changes) => settle(device.edit(wifiRadios, await radioOf(name), changes)),
    states: async () => (await read(wifiActivity)).radios.map(({ state }) => state),
    wireless: () => `${router.simulator.files['/etc/config/wireless']}`,
  }
}

const count = (text: string, part: string) => text.split(part).length - 1
const NEW = { ssid: 'Gadgets', password: 'correct horse', bands: ['2.4g'] }
const ALL_ON = ['on', 'on', 'on', 'on']

describe.each(OPENWRT_CONFIGURATIONS)('on %s', (configuration) => {
  test('what is read can be saved, and changes nothing', async () => {
    const { device, read, changes } = await connect(configuration)
    for (const list of [wifiNetworks, wifiRadios])
      for (const row of await read(list)) await settle(device.edit(list, row, row))
    expect(changes()).toEqual([])
  })

  test('a network is added on every band, runs, and leaves nothing behind', async () => {
    const { add, remove, read, rowOf, simulator } = await connect(configuration)
    const files = { ...simulator.files }
    const bands = [...new Set((await read(wifiRadios)).map(({ band }) => band))]
    const purpose = configuration === 'access-point' ? 'home' : 'smartHome'
    await add({ ...NEW, bands, purpose })
    await advance(60_000)
    const { id } = await rowOf('Gadgets')
    const own = (await read(wifiActivity)).broadcasts.filter(({ networkId }) => networkId === id)
    expect(new Set(own.map(({ band, state }) => `${band} ${state}`))).toEqual(
      new Set(bands.map((band) => `${band} on`)),
    )
    await remove('Gadgets')
    // A new router's radios have been switched on.
    const except = configuration === 'default' && { '/etc/config/wireless': expect.not.stringContaining('Gadgets') }
    expect(simulator.files).toEqual({ ...files, ...except })
  })
})

describe('on a tri-band router', () => {
  test('one name on four radios is one network, with its terminals', async () => {
    const { read } = await connect()
    expect(await read(wifiNetworks)).toMatchObject([
      { ssid: 'Harbour', bands: ['2.4g', '5g', '6g'], encryption: 'wpa2', password: 'harbour lights', purpose: 'home' },
      { ssid: 'Harbour old', bands: ['2.4g'], encryption: 'wpa-wpa2' },
    ])
    expect((await read(wifiActivity)).broadcasts.map(({ clients }) => clients.length)).toEqual([2, 0, 1, 0, 0])
  })

  test('one save gives every radio the name and key, and 6 GHz keeps WPA3', async () => {
    const { edit, wireless, states, operations } = await connect()
    await edit('Harbour', { ssid: 'Quay', password: 'a new password', encryption: 'wpa2-wpa3' })
    expect(["'Quay'", 'a new password', "'sae-mixed'", "'sae'"].map((part) => count(wireless(), part))).toEqual([
      4, 4, 3, 1,
    ])
    expect(await states()).toEqual(ALL_ON)
    expect(operations().filter((name) => name === 'uci.apply')).toHaveLength(1)
  })

  test('a network that gains 6 GHz takes its options along, but none that would stop the radio', async () => {
    const { edit, editFile, changes, states } = await connect()
    editFile(
      'wireless',
      "'psk-mixed'",
      "'psk-mixed'\n\toption ieee80211w '1'\n\toption dtim_period '3'\n\toption ifname 'old'",
    )
    await edit('Harbour old', { bands: ['2.4g', '6g'] })
    expect(
      changes()
        .map((line) => line.replace('wireless.console_wifi', ''))
        .sort(),
    ).toEqual(
      [
        '=wifi-iface',
        '.device=radio3',
        '.network=lan',
        '.mode=ap',
        '.ssid=Harbour old',
        '.encryption=sae',
        '.dtim_period=3',
        '.key=for the printer',
      ].sort(),
    )
    expect(await states()).toEqual(ALL_ON)
  })

  test('a band is taken off all its radios', async () => {
    const { edit, states } = await connect()
    await edit('Harbour', { bands: ['2.4g', '6g'] })
    expect(await states()).toEqual(['on', 'idle', 'idle', 'on'])
  })

  test('bands with different keys say so, and one save unites them', async () => {
    const { device, edit, rowOf, wireless } = await connect()
    await settle(device.update(wifi2, { password: 'only on one band' }))
    expect(await rowOf('Harbour')).toMatchObject({ password: '' })
    await edit('Harbour', { hidden: true })
    expect(count(wireless(), 'harbour lights')).toBe(3)
    await edit('Harbour', { password: 'the same again' })
    expect(count(wireless(), 'the same again')).toBe(4)
  })

  test('a section that lists several radios loses one, and keeps WPA3', async () => {
    const { edit, editFile, wireless } = await connect()
    const radios = [0, 1, 3].map((number) => `list device 'radio${number}'`).join('\n\t')
    editFile(
      'wireless',
      "option device 'radio3'\n\toption network 'lan'\n\toption mode 'ap'\n\toption ssid 'Harbour'",
      `${radios}\n\toption mlo '1'\n\toption network 'lan'\n\toption mode 'ap'\n\toption ssid 'Seven'`,
    )
    await expect(edit('Seven', { encryption: 'wpa2' })).rejects.toMatchObject(refusal('bands', 'needsWpa3'))
    await edit('Seven', { bands: ['5g', '6g'] })
    expect(wireless().match(/list device .*/g)).toEqual(["list device 'radio1'", "list device 'radio3'"])
  })

  test.each([
    [{ bands: ['2.4g', '6g'], encryption: 'none', password: '' }, 'bands', 'needsWpa3'],
    [{ bands: ['6g'] }, 'bands', 'needsWpa3'],
    [{ bands: ['5g', '6g'], password: 'a'.repeat(64) }, 'password', 'longWpa3Password'],
    [{ bands: [] }, 'bands', 'noBand'],
    [{ bands: ['60g'] }, 'bands', 'choice'],
    [{ ssid: 'Harbour' }, 'ssid', 'duplicate'],
    [{ password: '' }, 'password', 'shortWifiPassword'],
  ])('%j is refused', async (fields, field, code) => {
    const { add, changes } = await connect()
    await expect(add({ ...NEW, ...fields })).rejects.toMatchObject(refusal(field, code))
    expect(changes()).toEqual([])
  })

  test('a radio that is off on purpose stays off when its network is switched off and on', async () => {
    const { edit, tune, states } = await connect()
    await tune('radio3', { enabled: false })
    await edit('Harbour', { enabled: false })
    expect(await states()).toEqual(['on', 'idle', 'idle', 'off'])
    await edit('Harbour', { enabled: true })
    expect(await states()).toEqual(['on', 'on', 'starting', 'off'])
  })

  test('a radio takes the widths that fit its channel', async () => {
    const { tune, changes, states } = await connect()
    await tune('radio3', { bandwidthMhz: 320 })
    expect(changes()).toEqual(['wireless.radio3.htmode=EHT320'])
    expect(await states()).toEqual(ALL_ON)
    await expect(tune('radio3', { channel: 69 })).rejects.toMatchObject(refusal('bandwidthMhz', 'choice'))
    await expect(tune('radio3', { channel: 100 })).rejects.toMatchObject(refusal('channel', 'choice'))
    await expect(tune('radio2', { channel: 140 })).rejects.toMatchObject(refusal('bandwidthMhz', 'choice'))
  })
})

describe('a separate network', () => {
  test('for smart-home devices reaches the internet, and is reached from the LAN only', async () => {
    const { add, changes, read } = await connect('renamed')
    await add({ ...NEW, purpose: 'smartHome' })
    expect(changes().filter((line) => /_(in|out)\.|\.(input|forward|ipaddr)=/.test(line))).toEqual([
      'network.console_smart.ipaddr=192.168.93.1',
      'firewall.console_smart.input=REJECT',
      'firewall.console_smart.forward=REJECT',
      'firewall.console_smart_out.src=smarthome',
      'firewall.console_smart_out.dest=outside',
      'firewall.console_smart_in.src=inside',
      'firewall.console_smart_in.dest=smarthome',
    ])
    expect(await read(guestWifi)).toMatchObject({ enabled: false, ssid: 'Guest' })
  })

  test('stays while another name leads to it', async () => {
    const { add, remove, changes } = await connect()
    for (const ssid of ['Gadgets', 'Cameras']) await add({ ...NEW, ssid, purpose: 'smartHome' })
    changes()
    await remove('Gadgets')
    expect(changes()).toEqual(['-wireless.console_wifi'])
  })

  test("for guests joins the owner's own, which no removal touches", async () => {
    const { add, remove, rowOf, changes } = await connect('dsa-vlans')
    await add({ ...NEW, purpose: 'guest' })
    expect(await rowOf('Gadgets')).toMatchObject({ id: 'public/Gadgets', purpose: 'guest' })
    for (const name of ['Gadgets', 'Harbour visitors']) await remove(name)
    expect(changes()).toEqual(['-wireless.@wifi-iface(ap radio0 public)'])
  })

  test('is refused on an access point', async () => {
    const { add } = await connect('access-point')
    await expect(add({ ...NEW, purpose: 'smartHome' })).rejects.toMatchObject(refusal('purpose', 'choice'))
  })
})

test("a new router's open network stays off when another wakes its radio", async () => {
  const { add, rowOf } = await connect('default')
  await add(NEW)
  expect(await rowOf('OpenWrt')).toMatchObject({ enabled: false })
})
