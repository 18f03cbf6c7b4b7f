import { expect, test } from 'vitest'
import { isKey, newPrivateKey, publicKeyOf } from './keys'
import { carriesAll, readTunnelFile, writeTunnelFile } from './tunnel-file'

const keyOf = (hex: string) => Buffer.from(hex, 'hex').toString('base64')
const [PRIVATE, PUBLIC] = ['11', '22'].map((byte) => keyOf(byte.repeat(32)))

const FILE = `[Interface]
PrivateKey = ${PRIVATE}
Address = 10.64.0.2/32, fc00:bbbb::2/128
DNS = 10.64.0.1

[Peer]
PublicKey = ${PUBLIC}
AllowedIPs = 0.0.0.0/0, ::/0
Endpoint = vpn.example.com:51820
`

const read = (from: string | RegExp, to: string) => readTunnelFile(FILE.replace(from, to))

test('a public key is that of RFC 7748, and a new private key is one that wg reads', () => {
  expect(publicKeyOf(keyOf('77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a'))).toBe(
    keyOf('8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a'),
  )
  expect([newPrivateKey(), newPrivateKey()]).toSatisfy(([one, other]) => isKey(one) && one !== other)
})

test.each([
  ['Windows line ends', /\n/g, '\r\n'],
  ['a byte order mark', /^/, '\uFEFF'],
  ['no spaces', / /g, ''],
  ['no-break spaces', / /g, '\u00A0'],
  ['comments', /\n/g, ' # NAT-PMP = off\n'],
  ['lower case', '[Peer]\nPublicKey', '[peer]\npublickey'],
  ['a list over two lines', ', fc00', '\nAddress = fc00'],
  ["the provider's subnet", '/32', '/16'],
  ['no prefix', '/32', ''],
  ['an empty value', 'DNS', 'MTU =\nDNS'],
  ['a keepalive', 'Endpoint', 'PersistentKeepalive = off\nEndpoint'],
])('a file with %s means the same', (_, from, to) => {
  const { tunnel, dropped } = read(from, to)
  expect([writeTunnelFile(tunnel), dropped]).toEqual([FILE, []])
})

test('hooks and what the router cannot use are dropped and named', () => {
  const { tunnel, dropped } = read(
    'DNS = 10.64.0.1',
    'DNS = 10.64.0.1, corp\npostup = x=1; reboot\nPreDown = y\nTable = 7',
  )
  expect([writeTunnelFile(tunnel), dropped]).toEqual([FILE, ['PostUp', 'PreDown', 'Table', 'DNS corp']])
})

test('IPv6 is routed only with an address for it, and a server may have an IPv6 address', () => {
  expect(read(', fc00:bbbb::2/128', '').tunnel.allowedIps).toEqual(['0.0.0.0/0'])
  expect(read('vpn.example.com', '[2001:DB8::1]').tunnel).toMatchObject({ host: '2001:db8::1', port: '51820' })
})

test.each([
  ['0.0.0.0/1, 128.0.0.0/1', true],
  ['0.0.0.0/1, 128.0.0.0/2, 208.0.0.0/4, ff00::/8', true],
  ['10.0.0.0/8, 192.168.7.0/24', false],
])('with AllowedIPs %s, carrying everything is %s', (networks, expected) => {
  expect(carriesAll(read('0.0.0.0/0, ::/0', networks).tunnel)).toBe(expected)
})

test.each([
  [FILE, 'client\nremote vpn.example.com', { code: 'notWireguard' }],
  [PRIVATE, '<your key>', { code: 'badValue', line: 2, name: 'PrivateKey' }],
  ['PrivateKey = ', 'PrivateKey =\n', { code: 'unknownLine', line: 3 }],
  [/PrivateKey.*/, '', { code: 'missing', name: 'PrivateKey' }],
  ['DNS', 'Jc = 4\nDNS', { code: 'unknownLine', line: 4 }],
  [/DNS.*/, '', { code: 'noDns' }],
  ['10.64.0.1', '10.64.0.256', { code: 'badValue', line: 4, name: 'DNS' }],
  ['10.64.0.1', `10.64.0.1 ${PRIVATE}`, { code: 'badValue', line: 4, name: 'DNS' }],
  ['::/0', '::/129', { code: 'badValue', line: 8, name: 'AllowedIPs' }],
  [':51820', '', { code: 'badValue', line: 9, name: 'Endpoint' }],
  ['vpn.', '$(reboot).', { code: 'badValue', line: 9, name: 'Endpoint' }],
  [/$/, '[Peer]', { code: 'twice', line: 10, name: '[Peer]' }],
  [/$/, 'Endpoint = b.example:1', { code: 'twice', line: 10, name: 'Endpoint' }],
])('fault %# is refused with its cause, and with nothing from the file', (from, to, problem) => {
  expect(() => read(from, to)).toThrow(expect.objectContaining({ problem }))
})
