import { describe, expect } from 'vitest'
import { dhcpServer, staticLeases } from '../src/features/dhcp/model'
import { domainFilter } from '../src/features/domain-filter/model'
import { openConsole } from './harness/console'
import type { Host } from './harness/host'
import { link } from './harness/link'
import { type NewHost, test } from './harness/test'
import { startDnsmasq } from './programs/dnsmasq'
import { askForLease } from './programs/udhcpc'
import { dnsmasqLinesOf } from './stand-ins/dnsmasq-init'

const MAC = '02:00:00:00:0c:01'
const SERVER = '192.0.2.80'

/** A client on the LAN of a router that runs dnsmasq. */
async function home(newHost: NewHost, lines: readonly string[]) {
  const [router, client] = await Promise.all([newHost(), newHost()])
  await link({ host: router, name: 'br-lan', addresses: ['192.168.1.1/24'] }, { host: client, name: 'eth0', mac: MAC })
  await startDnsmasq(router, lines)
  return { router, client }
}

/** The address of a name, or the server's word for why it has none. */
async function lookUp(client: Host, name: string) {
  const { stdout } = await client.run('busybox', 'nslookup', '-type=a', name)
  return /(?:^Name:.*\nAddress|can't find \S+): (\S+)/m.exec(stdout)?.[1] ?? stdout
}

describe('DHCP', () => {
  test('a client gets its reserved address and name', async ({ newHost }) => {
    const { device, files } = await openConsole()
    await device.add(staticLeases, { name: 'tv', mac: MAC, address: '192.168.1.20' })
    const { client } = await home(newHost, dnsmasqLinesOf(files))
    expect(await askForLease(client)).toMatchObject({ ip: '192.168.1.20', hostname: 'tv' })
    expect(await lookUp(client, 'tv.lan')).toBe('192.168.1.20')
  })

  test('another client gets an address of the pool that the form shows, for its lease time', async ({ newHost }) => {
    const { device, files } = await openConsole()
    await device.add(staticLeases, { name: 'tv', mac: '02:00:00:00:0c:02', address: '192.168.1.20' })
    await device.update(dhcpServer, { poolStart: 30, poolEnd: 40, leaseTime: '90m' })
    expect(await device.read(dhcpServer)).toMatchObject({ poolPrefix: '192.168.1', poolStart: 30, poolEnd: 40 })
    const { client } = await home(newHost, dnsmasqLinesOf(files))
    const lease = await askForLease(client)
    expect(lease).toMatchObject({ ip: expect.stringMatching(/^192\.168\.1\.(3\d|40)$/), lease: '5400' })
    expect(lease?.hostname).toBeUndefined()
  })

  test.for([
    [29, false],
    [30, true],
    [40, true],
    [41, false],
  ] as const)('with a pool from 30 to 40, a wish for %i is granted: %s', async ([octet, isGranted], { newHost }) => {
    const { device, files } = await openConsole()
    await device.update(dhcpServer, { poolStart: 30, poolEnd: 40 })
    const { client } = await home(newHost, dnsmasqLinesOf(files))
    const wish = `192.168.1.${octet}`
    const ip = isGranted ? wish : expect.not.stringContaining(wish)
    expect(await askForLease(client, '-r', wish)).toMatchObject({ ip })
  })

  test('a server that is switched off offers nothing', async ({ newHost }) => {
    const { device, files } = await openConsole()
    await device.update(dhcpServer, { enabled: false })
    const { client } = await home(newHost, dnsmasqLinesOf(files))
    expect(await askForLease(client)).toBeUndefined()
  })

  test('extra options of each form arrive', async ({ newHost }) => {
    const { device, files } = await openConsole()
    const options = [
      '6,192.168.1.2,192.168.1.3',
      'option:ntp-server,192.168.1.4',
      '121,10.9.0.0/16,192.168.1.5',
      '119,home.example,work.example',
      '26,1400',
      '66,boot.example',
      '43,01:02:ff',
    ]
    await device.update(dhcpServer, { extraOption: options.join('; ') })
    const { client } = await home(newHost, dnsmasqLinesOf(files))
    const wishes = ['121', '119', '26', '66', '43'].flatMap((code) => ['-O', code])
    expect(await askForLease(client, ...wishes)).toMatchObject({
      dns: '192.168.1.2 192.168.1.3',
      ntpsrv: '192.168.1.4',
      staticroutes: '10.9.0.0/16 192.168.1.5',
      search: 'home.example work.example',
      mtu: '1400',
      tftp: 'boot.example',
      opt43: '0102ff',
    })
  })
})

// Set by hand, because these are the reason for a rule of the kit's, not its output.
describe("a reservation's name", () => {
  async function leaseUnder(name: string, newHost: NewHost) {
    const lines = ['dhcp-range=192.168.1.100,192.168.1.249,12h', `dhcp-host=${MAC},192.168.1.20,${name}`]
    return askForLease((await home(newHost, lines)).client)
  }

  test('"ignore" shuts the client out', async ({ newHost }) => {
    expect(await leaseUnder('ignore', newHost)).toBeUndefined()
  })

  test.for([
    ['infinite', 2 ** 32 - 1],
    ['3d', 259_200],
    ['2W', 1_209_600],
    ['1h', 3600],
    ['5m', 300],
    ['4s', 120],
    ['600', 600],
  ] as const)('%j is taken for a lease of %i seconds', async ([name, seconds], { newHost }) => {
    const lease = await leaseUnder(name, newHost)
    expect([lease?.hostname, lease?.lease]).toEqual([undefined, `${seconds}`])
  })

  test.for(['Ignore', 'INFINITE', 'd', '3dd', '1h30m', '4k', 'ab-cd', '02-00-00-00-0c-01', 'known'])(
    '%j is a name',
    async (name, { newHost }) => {
      expect(await leaseUnder(name, newHost)).toMatchObject({ hostname: name.toLowerCase(), lease: '43200' })
    },
  )
})

describe('the domain filter', () => {
  const NAMES = ['ads.example', 'www.ads.example', 'roads.example', 'news.example']

  /** What a client is told for each name, behind a provider that knows them all. */
  async function answers(newHost: NewHost, lines: readonly string[]) {
    const { router, client } = await home(newHost, [...lines, 'server=203.0.113.1'])
    const provider = await newHost()
    await link(
      { host: router, name: 'wan', addresses: ['203.0.113.2/24'] },
      { host: provider, name: 'eth0', addresses: ['203.0.113.1/24'] },
    )
    await startDnsmasq(provider, [`address=/example/${SERVER}`])
    await askForLease(client)
    return Promise.all(NAMES.map((name) => lookUp(client, name)))
  }

  test('fails a name and its subdomain, and no other', async ({ newHost }) => {
    const { device, files } = await openConsole()
    await device.update(domainFilter, { enabled: true, domains: ['ads.example'] })
    expect(await answers(newHost, dnsmasqLinesOf(files))).toEqual(['NXDOMAIN', 'NXDOMAIN', SERVER, SERVER])
  })

  test('works to the end of a list of 5,000 names', async ({ newHost }) => {
    const { device, files } = await openConsole()
    const others = Array.from({ length: 4999 }, (_, index) => `host-${index}.example`)
    await device.update(domainFilter, { enabled: true, domains: [...others, 'news.example'] })
    expect(await answers(newHost, dnsmasqLinesOf(files))).toEqual([SERVER, SERVER, SERVER, 'NXDOMAIN'])
  })

  test('fails none once it is switched off', async ({ newHost }) => {
    const { device, files } = await openConsole()
    await device.update(domainFilter, { enabled: true, domains: ['ads.example'] })
    await device.update(domainFilter, { enabled: false })
    expect(await answers(newHost, dnsmasqLinesOf(files))).toEqual(NAMES.map(() => SERVER))
  })
})
