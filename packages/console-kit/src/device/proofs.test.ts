import { describe, expect, test } from 'vitest'
import { advance, settle } from '../../test/connect'
import { failure, intercepted } from '../../test/intercept'
import { answer, drop } from '../../test/replies'
import { aclRules, changePassword, createDevice, formatDisk, joinCloud, macBlacklist, testDisk, wifi2 } from '../device'

const ADMIN = { username: 'admin', password: 'admin' }

/** Numbers from 0 to 1 that are the same in every run. */
function seeded(seed = 7) {
  return () => {
    seed = (seed * 48_271) % 2_147_483_647
    return seed / 2_147_483_647
  }
}

const only = (name, fault) => (operation, forward) => (operation === name ? fault(operation, forward) : forward())

test('a cloud login whose request was lost is not proved by the account that was there already', async () => {
  const { device, line } = await intercepted()
  await device.run(joinCloud, { username: 'demo', password: 'demo' })
  line.intercept = only('set_ac_account', drop)
  expect((await failure(device.run(joinCloud, { username: 'demo', password: 'wrong' }))).kind).toBe('interrupted')
  line.intercept = only('set_ac_account', answer('{"code":"1"}'))
  expect((await failure(device.run(joinCloud, { username: 'other', password: 'demo' }))).kind).toBe('not-saved')
})

test('a format that leaves no trace has an unknown outcome', async () => {
  const { device, line } = await intercepted()
  line.intercept = only('disk_format', answer('{"code":"1"}'))
  expect((await failure(device.run(formatDisk, { disk: 'mmcblk0p1' }))).kind).toBe('interrupted')
})

test('a disk that has merely lost a file is not called formatted', async () => {
  const { device, line } = await intercepted()
  let used = '8.1G'
  line.intercept = (operation) => {
    if (operation === 'disk_format') used = '8.0G'
    return Response.json({ code: '1', data: [{ disk_name: 'sda1', disk_used: used, disk_use_percent: '54%' }] })
  }
  expect((await failure(device.run(formatDisk, { disk: 'sda1' }))).kind).toBe('interrupted')
})

test.each(['{"code":"1"}', '{"message":"Denied"}'])('a disk test that answers %s has no result', async (reply) => {
  const { device, line } = await intercepted()
  line.intercept = only('disk_io_test', answer(reply))
  expect((await failure(device.run(testDisk, { disk: 'sda1' }))).kind).toBe('interrupted')
})

test('a router that ends the sign-in with the old password leaves the user signed in with the new one', async () => {
  const { device, line, simulator } = await intercepted()
  line.intercept = only('change_password', (_, forward) => forward().finally(simulator.expireTokens))
  await settle(device.run(changePassword, { oldPassword: 'admin', newPassword: 'secret', repeatedPassword: 'secret' }))
  expect(await device.read(wifi2)).toHaveProperty('ssid')
})

test('a sign-out that the router ignores is not called done', async () => {
  const { device, line } = await intercepted()
  line.intercept = only('logout', answer('{"code":"1"}'))
  expect(await settle(device.signOut())).toBe(false)
})

test('saves succeed though three reads in ten are lost', async () => {
  const { device, line } = await intercepted()
  const random = seeded()
  line.intercept = (operation, forward) => (!operation.startsWith('set') && random() < 0.3 ? drop() : forward())
  for (let save = 0; save < 36; save++)
    expect(await settle(device.update(wifi2, { ssid: `Name ${save}` }))).toHaveProperty('ssid', `Name ${save}`)
})

test('a save that tries a read again does not mark the values stale in between', async () => {
  const { device, line } = await intercepted()
  const errors: unknown[] = []
  const stop = device.watch(wifi2, () => errors.push(device.state(wifi2).error))
  await advance(1000)
  let reads = 0
  line.intercept = only('getWiFi2', (_, forward) => (++reads % 3 ? drop() : forward()))
  await settle(device.update(wifi2, { ssid: 'New' }))
  expect(errors.filter(Boolean)).toEqual([])

  line.intercept = (operation, forward) => {
    if (operation.startsWith('set')) line.intercept = drop
    return forward()
  }
  expect((await failure(device.update(wifi2, { ssid: 'Newer' }))).kind).toBe('interrupted')
  await advance(1000)
  expect(device.state(wifi2).error?.kind).toBe('unreachable')
  stop()
})

describe('two administrators at once', () => {
  /** Runs a write for each, 30 times, over a line whose delays vary. */
  async function race(write, judge) {
    const { device, backend, line } = await intercepted()
    const other = createDevice({ backend })
    await other.signIn(ADMIN)
    const random = seeded()
    const delay = () => new Promise((resolve) => setTimeout(resolve, random() < 0.5 ? 500 : 1000))
    line.intercept = (_, forward) => delay().then(forward)
    for (let trial = 0; trial < 30; trial++) {
      const results = await settle(Promise.allSettled([write(device, 2 * trial), write(other, 2 * trial + 1)]))
      await judge(
        device,
        trial,
        results.map(({ status }) => status === 'fulfilled'),
      )
    }
  }

  test('both keep the rule that they add', () =>
    race(
      (device, number) => device.add(aclRules, { targetPort: `${number + 1}` }),
      async (device, trial, saved) =>
        expect([saved, (await settle(device.read(aclRules))).length]).toEqual([[true, true], 2 * trial + 2]),
    ))

  test('hear of success only for a list that the router kept', () => {
    const listOf = (number) => [`02:00:00:00:01:${`${number}`.padStart(2, '0')}`]
    return race(
      (device, number) => device.update(macBlacklist, { macs: listOf(number) }),
      async (device, trial, saved) => {
        const { macs } = await settle(device.read(macBlacklist))
        expect(saved).toEqual([0, 1].map((who) => `${macs}` === `${listOf(2 * trial + who)}`))
      },
    )
  })
})
