import { expect, test } from 'vitest'
import { isSafeDhcpOption } from './dhcp-option'

test.each([
  '3',
  '6,192.0.2.53,192.0.2.54',
  'option:ntp-server,192.0.2.1',
  '121,10.0.0.0/8,192.0.2.1',
  '119,a.example,b.example',
  '26,1492',
  '43,01:04:c0:00:02:01',
  '252,http://wpad.example/wpad.dat',
])('%j is taken', (option) => expect(isSafeDhcpOption(option)).toBe(true))

// dnsmasq 2.90 does not start with any of these.
test.each([
  '42,pool.ntp.org',
  '6,8.8.8',
  '6,192.0.2.256',
  '6,192.0.2.53 192.0.2.54',
  'option:dns,192.0.2.53',
  'foo',
  '15,"x',
])('%j is refused', (option) => expect(isSafeDhcpOption(option)).toBe(false))
