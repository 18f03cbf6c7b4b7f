import { expect, test } from 'vitest'
import { outsideSubnet } from './subnet'

test.each([
  ['192.168.1.1', '255.255.255.0', '192.168.1.1 – 192.168.1.254'],
  ['192.168.7.129', '255.255.255.128', '192.168.7.129 – 192.168.7.254'],
  ['10.20.30.40', '255.255.0.0', '10.20.0.1 – 10.20.255.254'],
])('the subnet of %s with %s is %s', (address, mask, range) => {
  expect(outsideSubnet(address, mask)).toEqual({ code: 'outOfRange', range })
})
