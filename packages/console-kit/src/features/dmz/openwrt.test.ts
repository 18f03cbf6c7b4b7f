import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { testRefusedSave, testSaves } from '../../../test/openwrt-cases'
import { dmz } from './model'

testSaves(dmz, {
  untidy: [
    [
      { enabled: true, address: '192.168.1.120' },
      ['firewall.@redirect(Everything else).dest_ip=192.168.1.120', 'firewall.@redirect(Everything else).enabled=1'],
    ],
  ],
})

testRefusedSave(dmz, { excludedPorts: ['22'] }, { address: { code: 'required' } })

testRefusedSave(dmz, { address: '192.168.1.5', excludedPorts: ['1-65535'] }, { excludedPorts: { code: 'port' } })

test('a DMZ forwards the ranges between its excluded ports, and goes without a trace', async () => {
  const { device, changes } = await connectOpenwrt()
  const host = { enabled: true, address: '192.168.1.5', excludedPorts: ['443', '22', '23', '445-65535'] }
  expect((await settle(device.update(dmz, host))).excludedPorts).toEqual(['22-23', '443', '445-65535'])
  const lines = changes()
  expect(lines.filter((line) => line.includes('src_dport'))).toEqual([
    'firewall.console_dmz.src_dport=1-21',
    'firewall.console_dmz_2.src_dport=24-442',
    'firewall.console_dmz_3.src_dport=444',
  ])
  expect(lines.filter((line) => line.endsWith('.dest_ip=192.168.1.5'))).toHaveLength(3)

  await settle(device.update(dmz, { excludedPorts: [] }))
  expect(changes()).toEqual([
    '-firewall.console_dmz.src_dport',
    '-firewall.console_dmz_2',
    '-firewall.console_dmz_3',
    'firewall.console_dmz.proto=[all]',
  ])
  await settle(device.update(dmz, { enabled: false, address: '' }))
  expect(changes()).toEqual(['-firewall.console_dmz'])
})
