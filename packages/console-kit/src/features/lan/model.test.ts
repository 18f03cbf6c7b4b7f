import { expect, test } from 'vitest'
import { codesOf } from '../../../test/validation'
import { lanNetwork } from './model'

test.each([
  ['192.168.8.1', '255.255.255.0', []],
  ['192.168.8.1', '255.255.255.252', []],
  ['192.168.8.255', '255.255.0.0', []],
  ['223.0.0.1', '255.0.0.0', []],
  ['', '', ['required', 'required']],
  ['192.168.8.1', '255.255.255.254', ['netmask']],
  ['192.168.8.1', '255.255.255.255', ['netmask']],
  ['192.168.8.1', '0.0.0.0', ['netmask']],
  ['192.168.8.1', '255.0.255.0', ['netmask']],
  ['192.168.8.0', '255.255.255.0', ['hostAddress']],
  ['192.168.8.255', '255.255.255.0', ['hostAddress']],
  ['0.0.0.1', '255.255.255.0', ['reserved']],
  ['127.0.0.1', '255.255.255.0', ['reserved']],
  ['224.0.0.1', '255.255.255.0', ['reserved']],
])('LAN %j with mask %j: %j', (address, netmask, codes) => {
  expect(codesOf(lanNetwork, { address, netmask })).toEqual(codes)
})
