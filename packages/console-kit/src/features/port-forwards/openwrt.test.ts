import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import {
  connectUntidy,
  testEditedRow,
  testNewRow,
  testRefusedRow,
  testUntidyReading,
} from '../../../test/openwrt-cases'
import { portForwards } from './model'

testUntidyReading(portForwards, [
  { name: 'Games', protocol: 'tcp+udp', externalPort: '27000-27050', enabled: true },
  { readOnly: true },
])

testNewRow(
  portForwards,
  { name: 'Web', protocol: 'tcp', externalPort: '8080', internalAddress: '192.168.1.10', internalPort: '80' },
  [
    'forward=redirect',
    'forward.target=DNAT',
    'forward.name=Web',
    'forward.proto=[tcp]',
    'forward.src=wan',
    'forward.src_dport=8080',
    'forward.dest=lan',
    'forward.dest_ip=192.168.1.10',
    'forward.dest_port=80',
  ],
)

testEditedRow(portForwards, { name: 'Games' }, { internalAddress: '192.168.1.121' }, [
  'firewall.@redirect(Games).dest_ip=192.168.1.121',
])

testRefusedRow(
  portForwards,
  { externalPort: '80', internalAddress: '192.168.1.10', name: '长'.repeat(34) },
  { name: { code: 'tooManyBytes', max: 100 } },
)

testRefusedRow(
  portForwards,
  { externalPort: '80', internalAddress: '192.168.1.10', name: '27" TV' },
  { name: { code: 'quote' } },
)

test('a new port forward goes before the DMZ, which would catch its port', async () => {
  const { device, order } = await connectUntidy()
  await settle(device.add(portForwards, { name: 'Web', externalPort: '80', internalAddress: '192.168.1.10' }))
  expect(
    order()
      .filter((label) => label.startsWith('firewall'))
      .slice(-4),
  ).toEqual([
    'firewall.@rule(Nights)',
    'firewall.console_forward',
    'firewall.@redirect(Everything else)',
    'firewall.@include()',
  ])
})
