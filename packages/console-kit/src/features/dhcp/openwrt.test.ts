import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { testEditedRow, testNewRow, testRefusedSave, testSaves, testUntidyReading } from '../../../test/openwrt-cases'
import { dhcpServer, staticLeases } from './model'

const POOL = 'dhcp.@dhcp()'

testUntidyReading(dhcpServer, {
  poolPrefix: '192.168.1',
  poolStart: 50,
  poolEnd: 199,
  leaseTime: '24h',
  extraOption: '6,192.168.1.2; 42,192.168.1.1',
})

testSaves(dhcpServer, {
  default: [
    [{ poolEnd: 250, leaseTime: '90m' }, ['dhcp.lan.limit=151', 'dhcp.lan.leasetime=90m']],
    [{ poolStart: 10 }, ['dhcp.lan.start=10', 'dhcp.lan.limit=240']],
    [{ enabled: false }, ['dhcp.lan.ignore=1']],
  ],
  untidy: [
    [{ extraOption: '6,192.168.1.3; 42,192.168.1.1' }, [`${POOL}.dhcp_option=[6,192.168.1.3|42,192.168.1.1]`]],
    [{ extraOption: '42,192.168.1.1' }, [`${POOL}.dhcp_option=[42,192.168.1.1]`]],
    [{ extraOption: '', poolEnd: 99 }, [`-${POOL}.dhcp_option`, `${POOL}.limit=50`]],
  ],
})

testRefusedSave(dhcpServer, { extraOption: 'not an option' }, { extraOption: { code: 'invalid' } })

testNewRow(staticLeases, { name: 'tv', mac: '02-00-00-00-0c-01', address: '192.168.1.20' }, [
  'host_2=host',
  'host_2.name=tv',
  'host_2.mac=02:00:00:00:0C:01',
  'host_2.ip=192.168.1.20',
])

testEditedRow(staticLeases, { name: 'printer' }, { address: '192.168.1.8' }, ['dhcp.console_host.ip=192.168.1.8'])

test.each([
  ['network', "'255.255.255.0'", "'255.255.255.0'", "option leasetime '12h'", "option leasetime '150s'", ['leaseTime']],
  [
    'network',
    "'255.255.255.0'",
    "'255.255.0.0'",
    "option limit '150'",
    "option limit '500'",
    ['poolPrefix', 'poolStart', 'poolEnd'],
  ],
])('DHCP fields that the form cannot express are left out: %#', async (config, mask, newMask, from, to, missing) => {
  const { device, editFile } = await connectOpenwrt()
  const all = Object.keys(await settle(device.read(dhcpServer)))
  editFile(config, mask, newMask)
  editFile('dhcp', from, to)
  const left = Object.keys(await settle(device.read(dhcpServer)))
  expect(all.filter((key) => !left.includes(key))).toEqual(missing)
})
