import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import devices from '../src/features/devices/feature'
import { test } from './harness/test'
import { installFirewall } from './stand-ins/fw4'

const SCRIPT = '/usr/libexec/acme-console-summer-time'

const BEDTIME = `config rule 'console_parental'
	option src_mac '02:00:00:00:01:04'
	option target 'REJECT'
	option start_time '13:00:00'
	option stop_time '15:00:00'
`

// A test host cannot move the clock, so the seasons are two zones.
const [WINTER, SUMMER] = ['LAB-1', 'LAB-2']

test('hours are loaded again, and the kernel is told, only when the offset from UTC changes', async ({ newHost }) => {
  const router = await newHost()
  const firewall = await installFirewall(router, [devices])
  const source = readFileSync(new URL('../src/features/parental/router/summer-time.sh', import.meta.url), 'utf8')
  await router.write(SCRIPT, source.replace('#!/bin/sh', '#!/var/bin/sh'), '755')
  // Nor can it set the kernel's zone, as this script does on a router.
  await router.write('/etc/init.d/system', '#!/var/bin/sh\ndate +%z >>/var/kernel-zones\n', '755')
  async function reloadsIn(zone: string) {
    const before = await firewall.loads()
    await firewall.ash(`TZ=${zone} ${SCRIPT} follow`)
    return (await firewall.loads()) - before
  }
  const hoursIn = async (zone: string) =>
    /meta hour (\S+)/.exec(await firewall.ash(`TZ=${zone} nft list chain inet console_pause pausing`))?.[1]

  await firewall.reload(BEDTIME)
  await firewall.ash(`TZ=${WINTER} fw4 reload`)
  expect([await reloadsIn(WINTER), await reloadsIn(WINTER)]).toEqual([0, 0])
  expect(await hoursIn(SUMMER), 'the drift').toBe('"14:00"-"16:00"')
  expect([await reloadsIn(SUMMER), await reloadsIn(SUMMER)]).toEqual([1, 0])
  expect(await hoursIn(SUMMER)).toBe('"13:00"-"15:00"')

  await firewall.reload('')
  expect(await reloadsIn(WINTER), 'without any hours').toBe(0)
  expect(await router.sh('cat /var/kernel-zones')).toBe('+0100\n+0200\n+0100\n')
})
