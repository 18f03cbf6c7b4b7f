import { describe, expect, test } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { refusal } from '../../../test/validation'
import { reading } from '../../backends/openwrt/subject'
import { readWorkingRadios } from '../../backends/openwrt/subjects/radios'
import { radio2, radio5 } from '../../model/interfaces'
import { guestWifi } from '../guest-wifi/model'
import { wifi2, wifi5 } from './model'

const workingRadios = { kind: 'reading', id: 'workingRadios' } as const
const features = [{ openwrt: { workingRadios: reading(readWorkingRadios) } }]

async function connect(configuration, options = {}) {
  const router = await connectOpenwrt({ configuration, features, ...options })
  return {
    ...router,
    read: (resource) => settle(router.device.read(resource)),
    save: (resource, changes) => settle(router.device.update(resource, changes)),
  }
}

const lanOn = (radio: number) => `wireless.@wifi-iface(ap radio${radio} lan)`

describe('the running state', () => {
  test('a radio that hostapd refused is neither on nor working, though netifd calls it up', async () => {
    const { read, editFile } = await connect('pppoe-vlan')
    expect(await read(workingRadios)).toEqual(['radio0', 'radio1'])
    expect((await read(radio5)).trouble).toBeUndefined()
    editFile('wireless', "channel '36'", "channel '140'")
    expect(await read(workingRadios)).toEqual(['radio0'])
    expect(await read(radio5)).toMatchObject({ enabled: true, trouble: 'failed' })
  })

  test.each([[[]], [['hostapd.phy1-ap0']]])('listening for radar is no failure, without %j', async (without) => {
    const { read, save } = await connect('pppoe-vlan', { without })
    await save(wifi5, { channel: 100 })
    expect(await read(workingRadios)).toEqual(['radio0', 'radio1'])
    expect(await read(radio5)).toMatchObject({ trouble: 'starting' })
  })

  test('a radio is on once it has listened', async () => {
    const { read, save } = await connect('pppoe-vlan')
    await save(wifi5, { channel: 100 })
    await advance(60_000)
    expect((await read(radio5)).trouble).toBeUndefined()
  })

  test('a radio that is switched off has not failed, and does not work', async () => {
    const { read } = await connect('default')
    expect(await read(workingRadios)).toEqual([])
    expect((await read(radio2)).trouble).toBeUndefined()
  })

  test('WPA2 stops a 6 GHz radio', async () => {
    const { read, editFile } = await connect('tri-band')
    editFile('wireless', "'sae'", "'psk2'")
    expect(await read(workingRadios)).toEqual(['radio0', 'radio1', 'radio2'])
    expect((await read(radio5)).otherBroadcasts.at(-1)).toMatchObject({ gigahertz: 6, trouble: 'failed' })
  })
})

describe('channels and widths', () => {
  test.each([
    [140, 80],
    [140, 40],
    [132, 160],
    [149, 160],
  ])('channel %i at %i MHz is refused in Germany', async (channel, bandwidthMhz) => {
    const { save } = await connect('pppoe-vlan')
    await expect(save(wifi5, { channel, bandwidthMhz })).rejects.toMatchObject(refusal('bandwidthMhz', 'choice'))
  })

  test.each([
    ['pppoe-vlan', { bandwidthMhz: 160 }, ['wireless.radio1.htmode=HE160']],
    ['pppoe-vlan', { channel: 173, bandwidthMhz: 20 }, ['wireless.radio1.channel=173', 'wireless.radio1.htmode=HE20']],
    ['tri-band', { bandwidthMhz: 160 }, ['wireless.radio1.htmode=EHT160']],
  ])('%s takes %j, which its radio offers', async (configuration, change, expected) => {
    const { save, changes, read } = await connect(configuration)
    await save(wifi5, change)
    expect(changes()).toEqual(expected)
    expect(await read(workingRadios)).toContain('radio1')
  })

  test('an older radio has neither 160 MHz nor WiFi 7', async () => {
    const { save } = await connect('swconfig')
    await expect(save(wifi5, { bandwidthMhz: 160 })).rejects.toMatchObject(refusal('bandwidthMhz', 'choice'))
    await expect(save(wifi5, { workMode: '11be' })).rejects.toMatchObject(refusal('workMode', 'choice'))
  })

  test('the side of a 40 MHz channel is not carried to a channel that lacks it', async () => {
    const { save, read } = await connect('untidy')
    await save(wifi2, { channel: 11 })
    expect(await read(workingRadios)).toContain('radio1')
  })
})

describe('the country', () => {
  test('goes to every radio', async () => {
    const { save, changes } = await connect('tri-band')
    await save(wifi2, { country: 'FR' })
    expect(changes()).toEqual([0, 1, 2, 3].map((radio) => `wireless.radio${radio}.country=FR`))
  })

  test.each([
    ['untidy', '5 GHz'],
    ['tri-band', '6 GHz'],
  ])('is refused on %s, where it would stop the %s radio', async (configuration, range) => {
    const { save, changes, editFile } = await connect(configuration)
    if (configuration === 'tri-band') editFile('wireless', "channel '100'", "channel '52'")
    await expect(save(wifi2, { country: 'CN' })).rejects.toMatchObject({
      problems: { country: { code: 'stopsRadio', range } },
    })
    expect(changes()).toEqual([])
  })
})

test.each([
  [wifi2, 'wpa3'],
  [wifi5, 'wpa2-wpa3'],
  [guestWifi, 'wpa3'],
])('a key of 64 digits is refused once WPA3 is chosen (%#)', async (resource, encryption) => {
  const { save } = await connect('dsa-vlans')
  await save(resource, { password: 'a'.repeat(64) })
  await expect(save(resource, { encryption })).rejects.toMatchObject(refusal('password', 'longWpa3Password'))
})

describe('the network in use', () => {
  test.each(['swconfig', 'dsa-vlans', 'renamed', 'tri-band', 'access-point'])('is found on %s', async (layout) => {
    const { read } = await connect(layout)
    expect(await read(wifi2)).toMatchObject({ enabled: true, ssid: 'Harbour' })
    expect(await read(radio2)).toMatchObject({ enabled: true, ssid: 'Harbour' })
  })

  test('is on the radio that is switched on', async () => {
    const { read, editFile } = await connect('tri-band')
    editFile('wireless', "channel '36'", "channel '36'\n\toption disabled '1'")
    expect(await read(wifi5)).toMatchObject({ enabled: true, channel: 100 })
  })

  test('may list several radios, and then keeps the WPA3 that 6 GHz needs', async () => {
    const { read, save, editFile } = await connect('tri-band')
    for (const radio of ['radio1', 'radio2']) editFile('wireless', `option device '${radio}'`, "option device 'gone'")
    editFile('wireless', "option device 'radio3'", "list device 'radio1'\n\tlist device 'radio3'\n\toption mlo '1'")
    expect(await read(wifi5)).toMatchObject({ enabled: true, encryption: 'wpa3', channel: 36 })
    await expect(save(wifi5, { encryption: 'wpa2' })).rejects.toMatchObject(refusal('encryption', 'choice'))
  })

  test('takes its twin on the band along, and no other', async () => {
    const { read, save, changes } = await connect('tri-band')
    await save(wifi5, { password: 'a new password' })
    expect(changes()).toEqual([1, 2].map((radio) => `${lanOn(radio)}.key=a new password`))
    await save(wifi5, { enabled: false })
    expect(changes()).toEqual([1, 2].map((radio) => `${lanOn(radio)}.disabled=1`))
    expect(await read(radio5)).toMatchObject({
      enabled: false,
      otherBroadcasts: [
        { ssid: 'Harbour', gigahertz: 5, enabled: false },
        { ssid: 'Harbour', gigahertz: 6, enabled: true },
      ],
    })
  })

  test.each(['tri-band', 'swconfig'])('stays on its page on %s when it is switched off', async (layout) => {
    const { save, simulator } = await connect(layout)
    expect(await save(wifi2, { enabled: false })).toMatchObject({ enabled: false, ssid: 'Harbour' })
    expect(await save(wifi2, { enabled: true })).toMatchObject({ enabled: true, ssid: 'Harbour' })
    expect(simulator.files['/etc/config/wireless']).not.toContain('console_')
  })

  test.each([
    ['tri-band', 'Harbour old'],
    ['dsa-vlans', 'Harbour visitors'],
  ])('is off on %s, but Home shows %s, which is still on the air', async (layout, ssid) => {
    const { read, save } = await connect(layout)
    await save(wifi2, { enabled: false })
    const status = await read(radio2)
    expect(status).toMatchObject({ enabled: true, ssid })
    expect(status.otherBroadcasts[0]).toMatchObject({ ssid, enabled: true })
  })
})

describe('guests', () => {
  const ON = { enabled: true, password: 'be our guest' }

  test('an isolated network is theirs under any name', async () => {
    const { read, save, changes } = await connect('dsa-vlans')
    expect(await read(guestWifi)).toMatchObject({ enabled: true, ssid: 'Harbour visitors' })
    await save(guestWifi, { enabled: false })
    expect(changes()).toEqual(['wireless.@wifi-iface(ap radio0 public).disabled=1'])
  })

  test.each([
    ["option dest 'cameras'", "option dest 'public'"],
    ["option src 'public'\n\toption dest 'wan'", "option src 'public'\n\toption dest 'home'"],
  ])('a network with a way to or from the LAN is not (%#)', async (from, to) => {
    const { read, editFile } = await connect('dsa-vlans')
    editFile('firewall', from, to)
    expect(await read(guestWifi)).toMatchObject({ enabled: false, ssid: 'Guest' })
  })

  test('they reach the outer zone by its own name, and no tunnel', async () => {
    const { save, changes, editFile } = await connect('renamed')
    editFile(
      'firewall',
      'config forwarding',
      "config zone\n\toption name 'work'\n\toption masq '1'\n\nconfig forwarding",
    )
    await save(guestWifi, ON)
    expect(changes().filter((line) => line.includes('.dest='))).toEqual(['firewall.console_guest_out.dest=outside'])
  })

  test('an access point refuses them', async () => {
    const { save, changes } = await connect('access-point')
    await expect(save(guestWifi, ON)).rejects.toMatchObject(refusal('enabled', 'noUplink'))
    expect(changes()).toEqual([])
  })
})
