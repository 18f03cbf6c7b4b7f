import { expect } from 'vitest'
import { openVpnClient, openVpnStatus } from '../src/features/openvpn/model'
import { partsIn } from '../src/features/openvpn/whole/profile'
import { openVpnFeature, parseWholeProfile, vpnFeature, vpnTunnels } from '../src/features/vpn/device'
import { type Fetch, openConsole } from './harness/console'
import { link } from './harness/link'
import { until } from './harness/process'
import { test } from './harness/test'
import { LOGIN, startServers } from './programs/openvpn'
import { commercial, type Sample, samplesWith } from './programs/openvpn-profiles'
import { installOpenVpn } from './stand-ins/openvpn-init'

/** Does what an owner does on the page: the profile, its files, what is still asked for, and Save. */
async function save(
  { text, files = {}, typed }: Pick<Sample, 'text' | 'files' | 'typed'>,
  through?: (fetch: Fetch) => Fetch,
) {
  const opened = await openConsole(through, [vpnFeature, openVpnFeature])
  const profile = parseWholeProfile(text)
  const draft = { ...profile.settings, enabled: true }
  for (const [name, content] of Object.entries(files))
    Object.assign(draft, partsIn(name, content, profile.files, draft))
  await opened.device.update(openVpnClient, { ...draft, ...typed })
  return opened
}

test("providers' profiles give a tunnel, or the cause in OpenVPN's own log", async ({ newHost }) => {
  const [router, server] = await Promise.all([newHost(), newHost()])
  const [keys, init] = await Promise.all([
    startServers(server),
    installOpenVpn(router),
    link(
      { host: router, name: 'wan', addresses: ['203.0.113.2/24', '2001:db8:1::2/64'] },
      { host: server, name: 'eth0', addresses: ['203.0.113.1/24', '2001:db8:1::1/64'] },
    ),
  ])
  await router.sh(`ip route add default via 203.0.113.1; ip -6 route add default via 2001:db8:1::1
    echo 203.0.113.1 vpn.example >/etc/hosts
    ip link add lan up type veth; echo 1 >/proc/sys/net/ipv6/conf/all/forwarding`)
  await server.sh('ip address add 198.51.100.80/32 dev lo')
  const samples = [
    { style: 'a wrong password', text: commercial(keys), typed: { ...LOGIN, password: 'guess' }, outcome: 'login' },
    ...samplesWith(keys),
  ]
  const [{ device, files }, saved] = await Promise.all([
    save({ text: commercial(keys), typed: LOGIN }, init.withScript),
    Promise.all(samples.map((sample) => save(sample))),
  ])
  const routes = () => router.sh('ip route; ip -6 rule')
  const dns = () => router.sh('cat /var/dnsmasq.d/* 2>/dev/null || true')
  const routesBefore = await routes()

  const tunnel = await init.start(files)
  await tunnel.printed('Initialization Sequence Completed')
  expect(tunnel.output()).toContain("removed by filter: 'persist-tun'")
  await router.sh('busybox ping -c 1 -s 1000 198.51.100.80')
  const status = await device.read(openVpnStatus)
  expect(status).toMatchObject({ connected: true, address: '10.8.1.2', uptimeSeconds: expect.any(Number) })
  expect(status.receivedBytes).toBeGreaterThan(1000)
  expect(await device.read(vpnTunnels)).toEqual([{ name: 'OpenVPN', state: 'all' }])
  expect(await routes()).toContain('default via 203.0.113.1 dev wan')
  expect(await dns()).toBe('no-resolv\nserver=10.8.1.1\nserver=/vpn.example/203.0.113.1\n')
  await router.sh('dnsmasq --test --conf-file=/var/dnsmasq.d/console-vpn.conf')
  const overIpv6 = 'ip -6 route get 2001:db8:9::1'
  expect((await router.run('sh', '-c', `${overIpv6} from 2001:db8:2::2 iif lan`)).stderr).toContain('unreachable')
  // The tunnel or the uplink's IPv4 may run over it.
  expect(await router.sh(overIpv6)).toContain('dev wan')
  await router.sh('ip -6 rule del priority 913')
  expect(await device.read(vpnTunnels)).toEqual([{ name: 'OpenVPN', state: 'some' }])

  // A server that names no DNS: the uplink's own lies beside the tunnel, and one on the internet behind it.
  const upWithoutDns = 'PATH=/var/bin /usr/libexec/console-vpn up console_vpn'
  await router.sh(upWithoutDns)
  expect(await dns()).toBe('no-resolv\nserver=9.9.9.9\n')
  await router.sh(`echo nameserver 198.51.100.80 >>/var/resolv.conf.auto; ${upWithoutDns}`)
  expect(await dns()).toBe('no-resolv\nserver=198.51.100.80\n')

  await tunnel.stop()
  expect(await device.read(vpnTunnels)).toEqual([{ name: 'OpenVPN', state: 'bypassed' }])
  expect([await routes(), await dns()]).toEqual([routesBefore, ''])
  expect(await router.sh('cat /var/dnsmasq-calls')).toBe('restart\n'.repeat(4))
  expect(await router.sh(`${overIpv6} from 2001:db8:2::2 iif lan`)).toContain('dev wan')

  for (const [index, { style, outcome }] of samples.entries()) {
    const client = await init.start(saved[index]?.files ?? {})
    await until(style, () => /Sequence Completed|restarting|Exiting|Use --help/.test(client.output()))
    // The first server of a profile may be dead.
    if (outcome === 'connected') await client.printed('Sequence Completed').catch(() => {})
    const { connected, failure } = await device.read(openVpnStatus)
    expect.soft(connected ? 'connected' : failure, `${style}\n${client.output()}`).toBe(outcome)
    await client.stop()
  }
  expect((await router.run('test', '-e', '/run/ran')).code).toBe(1)
})
