import { expect } from 'vitest'
import { usageFeature, usagePlan } from '../src/features/usage/device'
import { openConsole } from './harness/console'
import { link } from './harness/link'
import { until } from './harness/process'
import { test } from './harness/test'
import { reaches } from './programs/ping'
import { homeNetwork, SERVER, startTransfer } from './programs/transfer'
import { installMeter } from './stand-ins/metered-router'

const GIGABYTE = 2 ** 30
const LEDGER = '/etc/console-usage.ledger'

const planOf = (options: object) =>
  `config console_usage console_usage\n${Object.entries({ uplink: 'wan', ...options })
    .map(([option, value]) => ` option ${option} '${value}'\n`)
    .join('')}`

test('vnstat counts a transfer, and the cut-off blocks its uplink through a restart until the next period', async ({
  newHost,
}) => {
  const { device, files } = await openConsole(undefined, [usageFeature])
  const saved = device.update(usagePlan, { uplink: 'wan', startDay: 31, allowanceGigabytes: '0.01', cutOff: true })
  const [{ terminal, router, server }, neighbour] = await Promise.all([homeNetwork(newHost), newHost()])
  await link(
    { host: router, name: 'wanb', addresses: ['198.51.100.2/24'] },
    { host: neighbour, name: 'eth0', addresses: ['198.51.100.1/24'] },
  )
  await neighbour.sh('ip route add default via 198.51.100.2')
  const meter = await installMeter(router)
  await router.write('/etc/crontabs/root', '0 4 * * * true')
  await meter.run('enable')
  await Promise.all([saved, meter.vnstatLooks()])
  await meter.reload(files['/etc/config/firewall'])

  const download = await startTransfer(server, SERVER.ipv4, terminal, 'head -c 5000000 /dev/zero')
  await until('the download', () => download.bytes() === 5_000_000)
  // Between two runs of the script, the kernel stops the rest at the allowance.
  const excess = await startTransfer(server, SERVER.ipv6, terminal, 'head -c 30000000 /dev/zero')
  await until('the block', async () => !(await reaches(terminal, SERVER.ipv4)))
  await meter.vnstatLooks()
  expect(excess.bytes()).toBeLessThan(0.01 * GIGABYTE - 5_000_000)
  await meter.run('stop')
  const received = Number(await router.sh('cat /sys/class/net/wan/statistics/rx_bytes'))
  const counted = await meter.report()
  expect(counted.days?.map(({ name }) => name)).toEqual(['2027-02-27'])
  expect(counted.days?.[0]?.downstreamBytes).toSatisfy((bytes: number) => bytes <= received && bytes > 0.95 * received)
  expect(counted.period).toMatchObject({ start: '2027-01-31', nextStart: '2027-02-28', isCutOff: true })

  // The router starts with an old clock, and its uplink still down.
  await meter.forget()
  await meter.setClock('2025-06-23 20:40')
  await meter.ash('touch /etc/down.wan; fw4 reload; rm /etc/down.wan')
  expect(await meter.report()).toEqual(counted)
  expect(
    await Promise.all([
      reaches(terminal, SERVER.ipv4),
      reaches(terminal, SERVER.ipv6),
      reaches(router, SERVER.ipv4),
      reaches(terminal, '192.168.1.1'),
      reaches(terminal, '198.51.100.1'),
    ]),
  ).toEqual([false, false, false, true, true])
  // The console still answers over that uplink, and the router can ask for the time.
  await startTransfer(router, '203.0.113.2', server, 'echo console')
  await server.sh(
    'nft add table ip seen; nft "add chain ip seen in { type filter hook input priority 0; udp dport 123 counter; }"',
  )
  await router.run('bash', '-c', `echo >/dev/udp/${SERVER.ipv4}/123`)
  await until('the time request', async () => (await server.sh('nft list ruleset')).includes('packets 1'))

  await meter.setClock('2027-02-28 00:00')
  await meter.runCronJob()
  expect(await Promise.all([SERVER.ipv4, SERVER.ipv6].map((address) => reaches(terminal, address)))).toEqual([
    true,
    true,
  ])
  const next = await meter.report()
  expect(next.period).toMatchObject({ start: '2027-02-28', nextStart: '2027-03-31', isCutOff: false })
  expect(next.periods?.map(({ name }) => name)).toEqual(['2027-01-31', '2027-02-28'])

  await meter.run('disable')
  expect(await router.sh('cat /etc/crontabs/root')).toBe('0 4 * * * true\n')
})

test('the ledger gives periods, a forecast and a correction, and spares the flash', async ({ newHost }) => {
  const router = await newHost()
  const meter = await installMeter(router)
  const lastDay = Date.parse('2028-02-19Z') / 86_400_000
  const days = Array.from({ length: 300 }, (_, age) => `day wan ${lastDay - age} ${3 * GIGABYTE} ${GIGABYTE}\n`)
  await router.write(LEDGER, `at ${Date.parse('2028-02-20Z') / 1000}\n${days.join('')}day wwan ${lastDay} 7 7\n`)
  await meter.setClock('2028-02-20 00:00')
  const plan = { start_day: 30, allowance: 90, cut_off: 1 }
  await meter.reload(planOf(plan))
  const { period, periods } = await meter.report()
  expect(period).toEqual({
    uplink: 'wan',
    start: '2028-01-30',
    nextStart: '2028-02-29',
    countedBytes: 84 * GIGABYTE,
    usedBytes: 84 * GIGABYTE,
    forecastBytes: 120 * GIGABYTE,
    allowanceBytes: 90 * GIGABYTE,
    isCutOff: false,
  })
  expect(periods?.at(-2)).toEqual({ name: '2027-12-30', downstreamBytes: 93 * GIGABYTE, upstreamBytes: 31 * GIGABYTE })
  expect(await router.sh('nft list table inet console_usage')).toContain('quota over 6144 mbytes')
  expect((await router.sh(`cat ${LEDGER}`)).length).toBeLessThan(8000)

  const isWrittenAt = async (localTime: string) => {
    await meter.setClock(localTime)
    await meter.ash(`rm -f ${LEDGER}; fw4 reload`)
    return !(await router.run('test', '-e', LEDGER)).code
  }
  expect([await isWrittenAt('2028-02-20 00:55'), await isWrittenAt('2028-02-20 01:00')]).toEqual([false, true])

  await meter.reload(planOf({ ...plan, corrected: 'wan 2028-01-30', correction: 6 * GIGABYTE }))
  expect((await meter.report()).period).toMatchObject({ usedBytes: 90 * GIGABYTE, isCutOff: true })

  // A clock that was wrongly ahead is believed again once a time server has set it back.
  await meter.setClock('2028-01-29 12:00')
  await meter.ash('ACTION=stratum; . /etc/hotplug.d/ntp/90-console-usage')
  expect((await meter.report()).period?.start).toBe('2027-12-30')

  await meter.reload(planOf({ ...plan, allowance: '9 accept', start_day: 40 }))
  expect((await meter.report()).period).toMatchObject({ start: '2028-01-01', isCutOff: false })
  expect(await router.sh('nft list tables')).not.toContain('usage')
})
