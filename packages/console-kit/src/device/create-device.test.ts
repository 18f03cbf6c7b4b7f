import { describe, expect, test, vi } from 'vitest'
import { advance, settle } from '../../test/connect'
import { failure, intercepted, silence } from '../../test/intercept'
import { connectOpenwrt } from '../../test/openwrt'
import {
  aclRules,
  aclSwitch,
  checkForUpgrade,
  localUpgrade,
  reboot,
  systemInfo,
  systemStatus,
  type WriteRecord,
  wifi2,
} from '../device'

const ignore = () => {}

describe('the keep-alive', () => {
  test.each([
    ['is not sent while polls use the token', systemStatus, undefined, 0],
    ['is sent beside polls that need no token', systemInfo, undefined, 6],
    ['has an interval of your own', systemInfo, 30_000, 2],
    ['can be turned off', systemInfo, 0, 0],
  ])('%s', async (_, resource, keepAliveMs, expected) => {
    const { device, count } = await intercepted({ device: { keepAliveMs } })
    device.watch(resource, ignore, 3000)
    await advance(60_000)
    expect(count('long_link')).toBe(expected)
  })

  test('goes on looking for pending changes on OpenWrt', async () => {
    const { device, simulator } = await connectOpenwrt()
    device.watch(systemStatus, ignore)
    await advance(21_000)
    expect(JSON.stringify(simulator.requests).match(/revert/g)).toHaveLength(2)
  })
})

test.each([3000, 40_000])('a request times out after the %i ms that were asked for', async (timeoutMs) => {
  const { device, line } = await intercepted({ wire: { timeoutMs } })
  line.intercept = silence
  const start = Date.now()
  expect((await failure(device.read(aclSwitch))).kind).toBe('unreachable')
  expect(Date.now() - start).toBe(timeoutMs)
})

test('lacks names what has answered unsupported, until it answers otherwise', async () => {
  const { device, line } = await intercepted()
  const ids = ['aclSwitch', 'checkForUpgrade', 'wifi2']
  line.intercept = () => Response.json({ code: '-5' })
  await Promise.all([failure(device.read(aclSwitch)), failure(device.run(checkForUpgrade, undefined))])
  expect(await device.lacks(ids)).toEqual(['aclSwitch', 'checkForUpgrade'])
  line.intercept = undefined
  await device.read(aclSwitch)
  expect(await device.lacks(ids)).toEqual(['checkForUpgrade'])
})

test.each(['after', 'while'])('a sign-out %s a restart is sent stops its polling', async (moment) => {
  const { device, line, simulator } = await intercepted()
  simulator.faults = { slowMs: 1000, only: ['reboot'] }
  const run = device.run(reboot, undefined)
  await (moment === 'after' ? settle(run) : advance(500))
  await settle(Promise.allSettled([run, device.signOut()]))
  line.operations.length = 0
  await advance(30_000)
  expect([line.operations, device.operation.get(), vi.getTimerCount()]).toEqual([[], undefined, 0])
})

describe('onWrite', () => {
  async function audited() {
    const records: WriteRecord[] = []
    return { records, ...(await intercepted({ device: { onWrite: (record) => records.push(record) } })) }
  }

  test('hears of each save once it is read back, without secrets, and of nothing harmless', async () => {
    const { device, records, simulator } = await audited()
    await settle(device.run(checkForUpgrade, undefined))
    await settle(device.update(wifi2, { ssid: 'Shop', password: 'correct horse' }))
    await failure(device.update(wifi2, { pasword: 'correct horse' } as never))
    const row = (await settle(device.add(aclRules, { targetPort: '23' }))).find(({ targetPort }) => targetPort === '23')
    simulator.faults = { ignoreSaves: true }
    await failure(device.remove(aclRules, row))
    simulator.faults = { drop: 'before' }
    await failure(device.update(wifi2, { ssid: 'Till', pasword: 'correct horse' } as never))
    expect(records).toMatchObject([
      { action: 'update', resource: 'wifi2', input: { ssid: 'Shop', password: '(hidden)' }, error: undefined },
      { action: 'update', error: { kind: 'unsupported' } },
      { action: 'add', resource: 'aclRules', input: { targetPort: '23' }, error: undefined },
      { action: 'remove', row: { targetPort: '23' }, error: { kind: 'not-saved' } },
      { input: { ssid: 'Till', pasword: '(hidden)' }, error: { kind: 'unreachable' } },
    ])
    expect(JSON.stringify(records)).not.toContain('horse')
  })

  test('hears of a restart when it is proved, or given up', async () => {
    const { device, records } = await audited()
    await settle(device.run(localUpgrade, { file: new File([new Uint8Array(64)], 'fw.bin'), keepSettings: true }))
    expect(records).toEqual([])
    await advance(60_000)
    await device.signIn({ username: 'admin', password: 'admin' })
    await settle(device.run(reboot, undefined))
    await settle(device.signOut())
    expect(records).toMatchObject([
      { resource: 'localUpgrade', input: { file: 'fw.bin' }, error: undefined },
      { resource: 'reboot', error: { kind: 'interrupted' } },
    ])
  })
})
