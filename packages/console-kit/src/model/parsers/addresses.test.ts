import { describe, expect, test } from 'vitest'
import { outcome } from '../../../test/outcome'
import { parseDomain, parseHost, parseUrl } from './host'
import { isPrivateAddress, isSameSubnet, parseHostAddress, parseIpOrCidr, parseIpv4, parseNetmask } from './ip'
import { parseMac } from './mac'
import { parsePort, parsePortRange, portsOverlap } from './port'

describe('IPv4', () => {
  test.each([
    ['0.0.0.0', '0.0.0.0'],
    ['255.255.255.255', '255.255.255.255'],
    [' \t192.0.2.1\u00a0\r\n', '192.0.2.1'],
    ['\ufeff192.0\u200b.2.1\u202c', '192.0.2.1'],
    ['１９２。０．２｡１\u3000', '192.0.2.1'],
    ['', { code: 'required' }],
    ['192.0.2.256', { code: 'ip' }],
    ['192.0.2', { code: 'ip' }],
    ['192.0.2.1.1', { code: 'ip' }],
    ['192.0. 2.1', { code: 'ip' }],
    ['192.0.2.010', { code: 'leadingZero', octet: '010' }],
    ['192.00.2.1', { code: 'leadingZero', octet: '00' }],
  ])('address %j', (input, expected) => expect(outcome(parseIpv4, input)).toEqual(expected))

  test.each([
    ['192.0.2.1', '192.0.2.1'],
    ['0.0.0.0/0', '0.0.0.0/0'],
    ['192.0.2.1／３２', '192.0.2.1/32'],
    ['192.0.2.0/33', { code: 'prefix' }],
    ['192.0.2.0/', { code: 'prefix' }],
    ['192.0.2.0/24/8', { code: 'prefix' }],
    ['/24', { code: 'ip' }],
  ])('address or network %j', (input, expected) => expect(outcome(parseIpOrCidr, input)).toEqual(expected))

  test.each(['0.0.0.0', '128.0.0.0', '255.255.254.0', '255.255.255.255'])('%s is a mask', (mask) =>
    expect(parseNetmask(mask)).toBe(mask),
  )

  test.each([
    ['24', '255.255.255.0'],
    [' /２３', '255.255.254.0'],
    [32, '255.255.255.255'],
    ['0', '0.0.0.0'],
  ])('the prefix length %j is the mask %s', (prefix, mask) => expect(parseNetmask(prefix)).toBe(mask))

  test.each(['33', '255', '255.0.255.0', '255.255.255.1', '0.255.255.255', '127.0.0.0'])('%s is no mask', (mask) =>
    expect(outcome(parseNetmask, mask)).toEqual({ code: 'netmask' }),
  )

  test.each([
    ['192.0.2.0', '255.255.255.0', { code: 'hostAddress' }],
    ['192.0.2.255', '255.255.255.0', { code: 'hostAddress' }],
    ['192.0.2.127', '255.255.255.128', { code: 'hostAddress' }],
    ['192.0.2.255', '255.255.254.0', '192.0.2.255'],
    ['192.0.2.0', '255.255.255.254', '192.0.2.0'],
    ['192.0.2.0', undefined, '192.0.2.0'],
  ])('host %s under %s', (address, mask, expected) =>
    expect(outcome((input) => parseHostAddress(input, mask), address)).toEqual(expected),
  )

  test('subnets are compared above 2^31 too', () => {
    expect(isSameSubnet('203.0.113.1', '203.0.113.127', '255.255.255.128')).toBe(true)
    expect(isSameSubnet('203.0.113.1', '203.0.113.128', '255.255.255.128')).toBe(false)
  })

  test('private and carrier NAT ranges end where they should', () => {
    const inside = ['10.255.0.1', '172.16.0.0', '172.31.255.255', '192.168.0.1', '100.64.0.0', '100.127.255.255']
    const outside = ['172.15.255.255', '172.32.0.0', '100.63.255.255', '100.128.0.0', '203.0.113.1', '']
    expect([...inside, ...outside].filter(isPrivateAddress)).toEqual(inside)
  })
})

describe('MAC', () => {
  test.each(['02:ab:cd:00:11:22', '02-AB-cd-00-11-22', '02ab.cd00.1122', ' 02ABCD001122 ', '０２：ab：cd：00：11：22'])(
    '%j has one clean form',
    (input) => expect(parseMac(input)).toBe('02:AB:CD:00:11:22'),
  )

  test.each(['02:ab:cd:00:11', '02:ab:cd:00:11:22:33', '02:ab-cd:00:11:22', '02:ab:cd:00:11:2g', '02abcd00112_'])(
    '%j is refused',
    (input) => expect(outcome(parseMac, input)).toEqual({ code: 'mac' }),
  )
})

describe('ports', () => {
  test.each([
    ['1', 1],
    [65535, 65535],
    [' ８０ ', 80],
    ['', { code: 'required' }],
    ...['0', '65536', '-1', '80.5', '1e3', '0x50'].map((input): [string, unknown] => [input, { code: 'port' }]),
  ])('port %j', (input, expected) => expect(outcome(parsePort, input)).toEqual(expected))

  test.each([
    ['80', '80'],
    ['1-65535', '1-65535'],
    ['8000:8100', '8000-8100'],
    ['8000 – 8100', '8000-8100'],
    ['８０：９０', '80-90'],
    ['90-80', { code: 'rangeOrder' }],
    ['80-80', { code: 'rangeOrder' }],
    ['80-', { code: 'port' }],
    ['1-2-3', { code: 'port' }],
    ['1-65536', { code: 'port' }],
  ])('range %j', (input, expected) => expect(outcome(parsePortRange, input)).toEqual(expected))

  test('ranges overlap when they share even one port', () => {
    const others = ['79', '80', '90', '91', '70-80', '85-86', '1-100', '91-95']
    expect(others.filter((other) => portsOverlap('80-90', other))).toEqual(['80', '90', '70-80', '85-86', '1-100'])
  })
})

describe('names', () => {
  const label = 'a'.repeat(63)
  const longest = [label, label, label, label].join('.')

  test.each([
    ['192.0.2.1', '192.0.2.1'],
    [' NAS ', 'nas'],
    ['Time.Example.com.', 'time.example.com'],
    ['ｅｘａｍｐｌｅ。com', 'example.com'],
    ['bücher.example', 'xn--bcher-kva.example'],
    ['_dmarc.a_b.example', '_dmarc.a_b.example'],
    [longest, longest],
    ['192.0.2.300', { code: 'ip' }],
    ['12345', { code: 'ip' }],
    ...['ab', `${label}a.example`, `a.${longest}`, '-a.example', 'a-.example', 'a..example', '0x7f.1']
      .concat('a b.example', 'example.com:80', 'http://example.com')
      .map((input) => [input, { code: 'host' }]),
  ])('host %j', (input, expected) => expect(outcome(parseHost, input)).toEqual(expected))

  test.each([
    ['Example.COM', 'example.com'],
    ['https://user@www.example.com:8443/a?b#c', 'www.example.com'],
    ['example.com/path', 'example.com'],
    ['http://例子.example/', 'xn--fsqu00a.example'],
    ...['example', '192.0.2.1', '*.example.com', 'example.com##.banner', 'http://'].map((input) => [
      input,
      { code: 'domain' },
    ]),
  ])('domain %j', (input, expected) => expect(outcome(parseDomain, input)).toEqual(expected))

  test.each([
    [' https://example.com/Fw%20A.bin?x=1 ', 'https://example.com/Fw%20A.bin?x=1'],
    ...['ftp://example.com/a', 'javascript:alert(1)', 'example.com/a', 'http://a b', 'http://['].map((input) => [
      input,
      { code: 'url' },
    ]),
  ])('URL %j', (input, expected) => expect(outcome(parseUrl, input)).toEqual(expected))
})
