import { createOpenwrtSimulator } from '@router/simulator'
import { install } from '@sinonjs/fake-timers'
import { beforeAll, expect } from 'vitest'
import { createDevice } from '../src/device'
import { setupFeature, timedGuestWifi, wifiNight } from '../src/features/setup/device'
import { openwrt, rpcdAclWith } from '../src/openwrt'
import { until } from './harness/process'
import { test } from './harness/test'
import { bootRouter, CRONTAB, SCRIPT, shown, WIRELESS } from './stand-ins/wifi-router'

const OWN_JOB = '0 4 * * 1 : my own job'
const GUEST_OFF = "wireless.console_guest.disabled='1'"

/** The disk of a router on which the kit has saved a night from 23:00 to 06:30, or a pass until 18:00 on 14 March. */
const disks: Record<'night' | 'guests', Record<string, string>> = { night: {}, guests: {} }

beforeAll(async () => {
  // Each save waits 10 s before it confirms.
  const clock = install({
    now: Date.parse('2027-03-14T12:00Z'),
    toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
  })
  for (const name of ['night', 'guests'] as const) {
    const features = [setupFeature]
    const { fetch, files } = createOpenwrtSimulator({ acl: rpcdAclWith(features), packages: ['wifi-times'] })
    const device = createDevice({ backend: openwrt({ url: '/', fetch, features }) })
    const pass = { enabled: true, password: 'welcome-in-here', endEpochSeconds: Date.parse('2027-03-14T18:00Z') / 1000 }
    let isSaving = true
    const saved = device
      .signIn({ username: 'root', password: 'admin' })
      .then<unknown>(() =>
        name === 'night'
          ? device.update(wifiNight, { enabled: true, endTime: '06:30' })
          : device.update(timedGuestWifi, pass),
      )
      .finally(() => (isSaving = false))
    while (isSaving) await clock.tickAsync(100)
    await saved
    // The owner's own line lacks its line end.
    disks[name] = { [WIRELESS]: shown('wireless', files[WIRELESS]), [CRONTAB]: OWN_JOB }
  }
  clock.uninstall()
})

test('WiFi goes off for the night, but not under a pending save, and comes back in the morning', async ({
  newHost,
}) => {
  const host = await newHost()
  const router = await bootRouter(host, disks.night, '2027-03-14 22:59')
  await router.script('arm')
  expect(await router.read(CRONTAB)).toBe(`${OWN_JOB}\n* * * * * ${SCRIPT} tick\n`)
  await router.nextMinute()
  await host.sh("mkdir -p /run/rpcd/snapshot-files; /bin/touch -d '2027-03-14 22:59' /run/rpcd/snapshot-files")
  await router.setClock('2027-03-14 23:00')
  await router.nextMinute()
  expect(await router.wifiCommands()).toEqual([])

  await host.sh('rm -r /run/rpcd')
  await until('the night', async () => (await router.wifiCommands()).length)
  await router.setClock('2027-03-15 06:29')
  await router.nextMinute()
  expect(await router.wifiCommands()).toEqual(['down'])
  await router.setClock('2027-03-15 06:30')
  await until('the morning', async () => (await router.wifiCommands()).includes('up'))
  expect(await router.read(WIRELESS)).toBe(disks.night[WIRELESS])
})

test('a router that starts in the night switches WiFi off, and removing the console brings it back', async ({
  newHost,
}) => {
  const router = await bootRouter(await newHost(), disks.night, '2027-03-15 02:08')
  await until('the night', async () => (await router.wifiCommands()).includes('down'))
  await router.script('disable')
  expect(await router.wifiCommands()).toContain('up')
  expect(await router.read(CRONTAB)).toBe(`${OWN_JOB}\n`)
})

test('a guest pass outlasts a restart and ends on time, and its line then leaves the crontab', async ({ newHost }) => {
  const router = await bootRouter(await newHost(), disks.guests, '2027-03-14 17:59')
  await router.nextMinute()
  expect(await router.read(WIRELESS)).toBe(disks.guests[WIRELESS])
  await router.setClock('2027-03-14 18:00')
  await until('the line to go', async () => (await router.read(CRONTAB)) === `${OWN_JOB}\n`)
  expect(await router.wifiCommands()).toEqual(['reload'])
  expect(await router.read(WIRELESS)).toBe(
    `${disks.guests[WIRELESS]?.replace(/.*console_until.*\n/, '')}${GUEST_OFF}\n`,
  )
})

test('a router that starts after the end of a pass never brings the guest network up', async ({ newHost }) => {
  const router = await bootRouter(await newHost(), disks.guests, '2027-03-16 09:00')
  expect(await router.read(WIRELESS)).toContain(GUEST_OFF)
  expect([await router.wifiCommands(), await router.read(CRONTAB)]).toEqual([[], OWN_JOB])
})
