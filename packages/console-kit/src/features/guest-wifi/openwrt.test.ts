import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { testRefusedSave, testSaves, testUntidyReading } from '../../../test/openwrt-cases'
import { guestWifi } from './model'

const GUESTS = 'wireless.@wifi-iface(ap radio1 guest)'

testUntidyReading(guestWifi, { enabled: false, ssid: 'Café guests', encryption: 'owe' })

testSaves(guestWifi, {
  untidy: [
    [
      { enabled: true, encryption: 'wpa2', password: 'be our guest' },
      [`${GUESTS}.encryption=psk2`, `${GUESTS}.disabled=0`, `${GUESTS}.key=be our guest`],
    ],
  ],
})

testRefusedSave(guestWifi, { enabled: true }, { password: { code: 'shortWifiPassword' } })

test('the first guest network brings its own subnet, pool and zone, and leaves the open stock network off', async () => {
  const { device, changes, editFile, operations } = await connectOpenwrt()
  editFile('network', '192.168.1.1', '192.168.93.7')
  await settle(device.update(guestWifi, { enabled: true, password: 'be our guest' }))
  const lines = changes()
  expect(lines.filter((line) => !line.includes('.console_guest'))).toEqual([
    'wireless.radio0.disabled=0',
    'wireless.default_radio0.disabled=1',
  ])
  expect(lines.map((line) => line.replace('.console_guest', ''))).toEqual(
    expect.arrayContaining([
      'network.ipaddr=192.168.94.1',
      'wireless.network=console_guest',
      'wireless.encryption=psk2',
      'dhcp.interface=console_guest',
      'dhcp.dhcpv4=server',
      'firewall.network=[console_guest]',
      'firewall.input=REJECT',
      'firewall_out.dest=wan',
      'firewall_dns.dest_port=53',
      'firewall_dhcp.dest_port=67',
    ]),
  )
  expect(operations().filter((name) => name === 'uci.apply')).toHaveLength(1)

  await settle(device.update(guestWifi, { enabled: false }))
  expect(changes()).toEqual(['wireless.console_guest.disabled=1'])
})
