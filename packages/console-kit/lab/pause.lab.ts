import { expect } from 'vitest'
import { devicesFeature, lastSeen, pauseFor } from '../src/features/devices/device'
import devices from '../src/features/devices/feature'
import { macBlacklist } from '../src/features/mac-blacklist/model'
import { parentalRules } from '../src/features/parental/model'
import { type Fetch, openConsole } from './harness/console'
import { until } from './harness/process'
import { type NewHost, test } from './harness/test'
import { reaches } from './programs/ping'
import { homeNetwork, SERVER, startTransfer, TABLET } from './programs/transfer'
import { installFirewall } from './stand-ins/fw4'

const FIREWALL = '/etc/config/firewall'
const STREAM = 'while echo data; do sleep 0.1; done'
const ADDRESSES = Object.values(SERVER)

/** A tablet with a download running over IPv4, and one over IPv6. */
async function streaming(newHost: NewHost) {
  const hosts = await homeNetwork(newHost)
  const firewall = await installFirewall(hosts.router, [devices])
  await firewall.reload('')
  const streams = await Promise.all(
    ADDRESSES.map((address) => startTransfer(hosts.server, address, hosts.terminal, STREAM)),
  )
  const reached = () => Promise.all(ADDRESSES.map((address) => reaches(hosts.terminal, address)))
  async function expectToStall() {
    // Each ping that the router refuses is a round trip, in which what was under way arrives.
    expect(await reached()).toEqual([false, false])
    const before = streams.map((stream) => stream.bytes())
    await hosts.server.sh('sleep 0.5')
    expect(streams.map((stream) => stream.bytes())).toEqual(before)
  }
  return { ...hosts, firewall, streams, reached, expectToStall }
}

test('a timed pause cuts running transfers, and lifts on time by itself, in any zone', async ({ newHost }) => {
  const { device, files } = await openConsole(undefined, [devicesFeature])
  const { router, firewall, reached, expectToStall } = await streaming(newHost)
  const saved = device.run(pauseFor, { mac: TABLET.mac, seconds: 7 })
  const [, end] = await until('the save', () => /until '(\d+)'/.exec(`${files[FIREWALL]}`))
  await firewall.reload(files[FIREWALL])
  // As after a restart, in a zone far from UTC.
  await firewall.ash('rm -r /var/run/console-nftables; TZ=LAB-14 fw4 reload')
  await expectToStall()

  await until('the pause to end', async () => (await reached()).every(Boolean))
  const lateSeconds = Number(await router.sh('date +%s')) - Number(end)
  expect(lateSeconds).toBeGreaterThanOrEqual(0)
  expect(lateSeconds).toBeLessThan(5)
  await saved
})

test('the blacklist cuts running transfers, which fw4 alone lets go on, and offloading costs one more reload', async ({
  newHost,
}) => {
  const { device, files } = await openConsole(undefined, [devicesFeature])
  const saved = device.update(macBlacklist, { macs: [TABLET.mac] })
  const { router, firewall, streams, reached, expectToStall } = await streaming(newHost)
  await saved

  await router.sh('cd /usr/libexec/console-nftables.d; mv pause.sh pause.off')
  await firewall.reload(files[FIREWALL])
  expect(await reached()).toEqual([false, false])
  const before = streams.map((stream) => stream.bytes())
  await until('the streams to go on', () =>
    streams.every((stream, index) => stream.bytes() > Number(before[index]) + 10),
  )

  await router.sh('cd /usr/libexec/console-nftables.d; mv pause.off pause.sh')
  await firewall.ash(`uci set 'firewall.@defaults[0].flow_offloading=1'`)
  const loads = await firewall.loads()
  await firewall.reload(files[FIREWALL])
  await expectToStall()
  await until('the second reload', async () => (await firewall.loads()) > loads + 1)
  await firewall.reload('')
  expect(await firewall.loads()).toBe(loads + 3)
  expect(await reached()).toEqual([true, true])
})

test('a bedtime cuts running transfers, and the console reads when the terminal was seen', async ({ newHost }) => {
  const { router, firewall, expectToStall } = await streaming(newHost)
  const withRealNft =
    (fetch: Fetch): Fetch =>
    async (url, init) => {
      const body = await (await fetch(url, init)).json()
      for (const { result } of [body].flat())
        if (result?.[1]?.stdout?.includes('console_seen'))
          result[1] = await router.run('nft', '-j', 'list', 'set', 'inet', 'console_seen', 'macs')
      return Response.json(body)
    }
  const { device, files } = await openConsole(withRealNft, [devicesFeature])
  const hoursFromNow = (hours: number) => new Date(Date.now() + hours * 3_600_000)
  const [start, end] = [hoursFromNow(-1), hoursFromNow(22)]
  const [startTime, endTime] = [start, end].map((moment) => moment.toJSON().slice(11, 16))
  await device.add(parentalRules, { mac: TABLET.mac, startTime, endTime, weekdays: [start.getUTCDay()] })
  await firewall.reload(files[FIREWALL])
  await expectToStall()
  expect((await device.read(lastSeen))[TABLET.mac]).toBeLessThan(60)
})
