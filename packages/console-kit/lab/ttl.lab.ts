import { expect } from 'vitest'
import { fixedTtlFeature } from '../src/features/fixed-ttl/device'
import feature from '../src/features/fixed-ttl/feature'
import { fixedTtl } from '../src/features/ttl/model'
import { openConsole } from './harness/console'
import type { Host } from './harness/host'
import { test } from './harness/test'
import { homeNetwork, SERVER, TABLET } from './programs/transfer'
import { installFirewall } from './stand-ins/fw4'

/** The TTL or hop limit with which the answer to a ping arrives. */
const hopsOfAnswer = async (from: Host, address: string) =>
  Number(/ttl=(\d+)/.exec(await from.sh(`busybox ping -c 1 -W 10 ${address}`))?.[1])

test('what leaves by the uplink has the fixed TTL and hop limit, and IPv6 discovery goes on', async ({ newHost }) => {
  const { device, files } = await openConsole(undefined, [fixedTtlFeature])
  const saved = device.update(fixedTtl, { enabled: true, hops: 77 })
  const { terminal, router, server } = await homeNetwork(newHost)
  const firewall = await installFirewall(router, [feature])
  await saved
  await firewall.reload(files['/etc/config/firewall'])

  expect(await hopsOfAnswer(server, TABLET.address)).toBe(77)
  // No neighbour is known yet, and a solicitation or its answer with another limit than 255 would be dropped.
  expect(await hopsOfAnswer(server, '2001:db8:2::158')).toBe(77)
  expect(await hopsOfAnswer(terminal, SERVER.ipv4)).toBe(63)

  await firewall.reload(files['/etc/config/firewall']?.replace("'77'", "'77; drop'"))
  expect(await firewall.ash('/usr/libexec/console-nftables state ttl')).toBe('refused\n')
  await firewall.reload('')
  expect(await hopsOfAnswer(server, TABLET.address)).toBe(63)
})
