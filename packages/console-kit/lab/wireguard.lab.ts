import { expect } from 'vitest'
import { domainFilter } from '../src/features/domain-filter/model'
import {
  newWireguardKeys,
  wireguardDeviceFile,
  wireguardDevices,
  wireguardFeature,
  wireguardProfiles,
  wireguardRouting,
  wireguardServer,
  wireguardStatus,
} from '../src/features/wireguard/device'
import { openConsole } from './harness/console'
import type { Host } from './harness/host'
import { until } from './harness/process'
import { type NewHost, test } from './harness/test'
import { startDnsmasq } from './programs/dnsmasq'
import { reaches } from './programs/ping'
import { homeNetwork, SERVER, TABLET } from './programs/transfer'
import { installWireguard } from './stand-ins/wireguard-router'

const SITE = { ipv4: '198.18.0.10', ipv6: '2001:db8:ffff::10' }
const [customer, provider] = [newWireguardKeys(), newWireguardKeys()]
const PRESHARED_KEY = newWireguardKeys().privateKey

const PROVIDER_FILE = `[Interface]
# Device: Lab
PrivateKey = ${customer.privateKey}
Address = 10.64.0.2/16,fc00:bbbb::2/64
DNS = 10.64.0.1
PostUp = touch /run/hook

[Peer]
PublicKey = ${provider.publicKey}
PresharedKey = ${PRESHARED_KEY}
AllowedIPs = 0.0.0.0/0,::0/0
Endpoint = ${SERVER.ipv4}:51820
`.replaceAll('\n', '\r\n')

// Whatever arrives outside the tunnel, but for neighbour and multicast discovery.
const COUNT_LEAKS = `nft -f - <<EOF
table inet lab {
  counter leaks {}
  chain arriving {
    type filter hook prerouting priority raw
    iifname != eth0 accept
    udp dport 51820 accept
    icmpv6 type != echo-request accept
    icmp type destination-unreachable accept
    counter name leaks
  }
}
EOF`

async function lookUp(host: Host, name: string, server = '192.168.1.1') {
  const { stdout } = await host.run('busybox', 'timeout', '2', 'busybox', 'nslookup', '-type=a', name, server)
  return /Name:.*\nAddress: (.*)/.exec(stdout)?.[1] ?? /NXDOMAIN/.exec(stdout)?.[0]
}

/** A home whose router has the pack. The host that plays the internet is the provider too. */
async function homeWithProvider(newHost: NewHost) {
  const { terminal, router, server } = await homeNetwork(newHost)
  const scripts = await installWireguard(router)
  await router.sh(`ip route add default via ${SERVER.ipv4}; ip -6 route add default via ${SERVER.ipv6}`)
  await server.sh(`ip address add ${SITE.ipv4} dev lo; ip address add ${SITE.ipv6} dev lo
    wireguard-go wg0 >/dev/null 2>&1
    echo ${provider.privateKey} >/run/key; echo ${PRESHARED_KEY} >/run/psk
    wg set wg0 private-key /run/key listen-port 51820 \\
      peer ${customer.publicKey} preshared-key /run/psk allowed-ips 10.64.0.2,fc00:bbbb::2
    ip address add 10.64.0.1/16 dev wg0; ip address add fc00:bbbb::1/64 dev wg0; ip link set wg0 up
    ${COUNT_LEAKS}`)
  const leaks = async () => Number(/packets (\d+)/.exec(await server.sh('nft list counter inet lab leaks'))?.[1])
  return { terminal, router, server, scripts, leaks, ...(await openConsole(scripts.through, [wireguardFeature])) }
}

test("a provider's file carries packets and names, and the kill switch lets nothing out", async ({ newHost }) => {
  const { terminal, router, server, scripts, leaks, device, files } = await homeWithProvider(newHost)
  await Promise.all([
    device.add(wireguardProfiles, { name: 'Lab', file: PROVIDER_FILE }),
    device.update(domainFilter, { domains: ['blocked.example'] }),
    startDnsmasq(server, [`address=/example/${SITE.ipv4}`]),
    startDnsmasq(router, [`server=${SERVER.ipv4}`, 'address=/nas.lan/192.168.1.121']),
  ])
  await scripts.reload(files)
  await router.write('/run/tunnel-dns.conf', await scripts.helper('dns'))
  await router.start('dnsmasq', '--no-daemon', '--conf-file=/run/tunnel-dns.conf').printed('started, version')

  const tryAll = () =>
    Promise.all([
      reaches(terminal, SITE.ipv4),
      reaches(terminal, SITE.ipv6),
      lookUp(terminal, `${crypto.randomUUID()}.example`),
      lookUp(terminal, `${crypto.randomUUID()}.example`, '2001:db8:2::1'),
      lookUp(terminal, 'direct.example', SITE.ipv4).then(Boolean),
    ])
  await until('the tunnel', () => reaches(terminal, '10.64.0.1'))
  expect((await tryAll()).slice(0, 4)).toEqual([true, true, SITE.ipv4, SITE.ipv4])
  expect([await lookUp(terminal, 'nas.lan'), await lookUp(terminal, 'blocked.example')]).toEqual([
    '192.168.1.121',
    'NXDOMAIN',
  ])
  expect(await device.read(wireguardStatus)).toMatchObject({
    state: 'all',
    provider: { publicKey: provider.publicKey, connected: true },
  })
  const status = await scripts.helper('status')
  for (const secret of [customer.privateKey, PRESHARED_KEY]) expect(status).not.toContain(secret)
  // Another VPN's way of taking all traffic does not draw it out of this one.
  await router.sh(`ip route add 128.0.0.0/1 via ${SERVER.ipv4}`)
  expect(await reaches(terminal, SITE.ipv4)).toBe(true)
  // The provider's other customers cannot come in.
  expect(await reaches(server, '10.64.0.2')).toBe(false)

  // First the provider forgets the router, whose interface stays up. Then that goes too.
  await server.sh(`wg set wg0 peer ${customer.publicKey} remove`)
  for (const breakTunnel of ['/var/bin/ifup console_wg', 'ip link delete console_wg']) {
    await router.sh(breakTunnel)
    await scripts.helper('check')
    const [results, modem] = await Promise.all([tryAll(), lookUp(terminal, 'modem.example', SERVER.ipv4)])
    expect([...results, modem].map(Boolean), breakTunnel).toEqual(Array(6).fill(false))
    expect(await device.read(wireguardStatus)).toMatchObject({ state: 'blocked' })
  }
  expect(await leaks()).toBe(0)

  // The router's own traffic keeps to the uplink, which also shows that the counter counts.
  expect(await reaches(router, SITE.ipv4)).toBe(true)
  expect(await leaks()).toBe(1)
})

test('only a chosen terminal uses the tunnel, and without the kill switch it goes around', async ({ newHost }) => {
  const { terminal, router, scripts, leaks, device, files } = await homeWithProvider(newHost)
  await device.update(wireguardRouting, { onlyChosen: true, macs: [TABLET.mac], killSwitch: false })
  await device.add(wireguardProfiles, { name: 'Lab', file: PROVIDER_FILE })
  await scripts.reload(files)
  const stateAfterCheck = async () => {
    await scripts.helper('check')
    return (await device.read(wireguardStatus)).state
  }

  await until('the tunnel', () => reaches(terminal, SITE.ipv4))
  expect([await stateAfterCheck(), await leaks()]).toEqual(['some', 0])

  await router.sh('ip link delete console_wg')
  expect([await stateAfterCheck(), await reaches(terminal, SITE.ipv4), await leaks()]).toEqual(['bypassed', true, 1])

  await router.sh('/var/bin/ifup console_wg')
  await until('the tunnel to be back', async () => (await stateAfterCheck()) === 'some')
  expect([await reaches(terminal, SITE.ipv4), await leaks()]).toEqual([true, 1])

  await terminal.sh('ip link set eth0 address 02:00:00:00:01:99')
  await router.sh('ip neigh flush all')
  await until('another terminal to get out', () => reaches(terminal, SITE.ipv4))
  expect(await leaks()).toBeGreaterThan(1)
})

test("a device's file connects a second host, and a rollback of the peers takes effect", async ({ newHost }) => {
  const { router, server: phone } = await homeNetwork(newHost)
  const scripts = await installWireguard(router)
  const { device, files } = await openConsole(scripts.through, [wireguardFeature])
  await device.update(wireguardServer, { enabled: true })
  const withoutDevice = { ...files }
  const { privateKey, publicKey } = newWireguardKeys()
  const [[row]] = await Promise.all([
    device.add(wireguardDevices, { name: 'Phone', publicKey }),
    scripts.reload(withoutDevice),
  ])
  if (!row) throw new Error('The device was not added.')
  await scripts.reload(files)
  expect(await phone.sh(`echo ${privateKey} | wg pubkey`)).toBe(`${publicKey}\n`)

  // A DMZ, at the priority that fw4 gives it.
  await router.sh(`nft 'table ip dmz { chain every_port { type nat hook prerouting priority dstnat
    iifname wan dnat to ${TABLET.address}; }; }'`)
  await phone.write('/etc/home.conf', wireguardDeviceFile(row, { privateKey, host: '203.0.113.2', port: 51820 }), '600')
  await phone.write('/run/bin/resolvconf', '#!/bin/sh\ncat >/dev/null\n', '755')
  await phone.sh(
    'ln -s $(command -v busybox) /run/bin/sysctl; PATH=/run/bin:$PATH wg-quick up /etc/home.conf >/run/log 2>&1 || { cat /run/log; false; }',
  )
  await until('the tunnel', () => reaches(phone, TABLET.address))
  const [peer] = (await device.read(wireguardStatus)).devices
  expect(peer).toMatchObject({ publicKey, connected: true })
  expect(peer?.receivedBytes).toBeGreaterThan(148)

  await scripts.reload(withoutDevice)
  expect(await reaches(phone, TABLET.address)).toBe(false)
  expect((await device.read(wireguardStatus)).devices).toEqual([])
})
