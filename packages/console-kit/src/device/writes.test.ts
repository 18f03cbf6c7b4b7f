import { describe, expect, test } from 'vitest'
import { advance, settle } from '../../test/connect'
import { failure, intercepted, rewriting } from '../../test/intercept'
import { drop } from '../../test/replies'
import {
  aclRules,
  aclSwitch,
  changePassword,
  dmz,
  domainFilter,
  formatDisk,
  type Progress,
  qosRules,
  qosSwitch,
  systemStatus,
  wifi2,
} from '../device'

const blankKey = rewriting('getWiFi2', (reply) => ({ ...reply, key: '' }))

describe('settings', () => {
  test('are read, written and read back, one save at a time', async () => {
    const { device, line } = await intercepted()
    const saves = [device.update(aclSwitch, { enabled: false }), device.update(domainFilter, { enabled: true })]
    expect(await Promise.all(saves)).toMatchObject([{ enabled: false }, { enabled: true }])
    expect(line.operations.join(' ')).toBe(
      'get_acl_status set_acl_status get_acl_status get_url_filter set_url_filter get_url_filter',
    )
  })

  test('bad input, and a field that the router lacks, are never sent', async () => {
    const { device, line, count } = await intercepted()
    line.intercept = rewriting('getWiFi2', (reply) => ({ ...reply, wmm: undefined }))
    expect(await failure(device.update(wifi2, { rtsBytes: '0' }))).toMatchObject({
      kind: 'invalid',
      problems: { rtsBytes: { code: 'range' } },
    })
    expect(await failure(device.update(wifi2, { wmm: false }))).toMatchObject({ kind: 'unsupported' })
    expect(count('setWiFi2')).toBe(0)
  })

  test('a conflict is only over a field that both sides changed', async () => {
    const { device } = await intercepted()
    await device.read(wifi2)
    const seen = { value: { ...device.state(wifi2).value } }
    await device.update(wifi2, { channel: 6 })
    expect(await failure(device.update(wifi2, { channel: 11 }, { seen }))).toMatchObject({
      kind: 'conflict',
      problems: { channel: { code: 'moved' } },
    })
    expect(await device.update(wifi2, { wmm: false }, { seen })).toMatchObject({ channel: 6, wmm: false })
  })
})

describe('a resource that the rules depend on', () => {
  test.each([
    [{ drop: 'before' }, 'unreachable'],
    [{ html: true }, 'malformed'],
  ] as const)('stops the save if it cannot be read (%j)', async (fault, kind) => {
    const { device, simulator, count } = await intercepted()
    simulator.faults = { ...fault, only: ['get_nat_acceleration'] }
    expect(await failure(device.update(qosSwitch, { enabled: true }))).toMatchObject({
      kind,
      operation: 'get_nat_acceleration',
    })
    expect(count('set_qos_status')).toBe(0)
  })

  test('may be one that the router lacks', async () => {
    const { device, line } = await intercepted()
    line.intercept = rewriting('get_lan_config', () => ({ code: '-5' }))
    expect(await device.update(dmz, { enabled: true, address: '198.51.100.7' })).toHaveProperty('enabled', true)
  })
})

describe('the read-back', () => {
  test('names each field of a save that was ignored', async () => {
    const { device, count } = await intercepted({ simulator: { faults: { ignoreSaves: true } } })
    const error = await failure(device.update(wifi2, { ssid: 'ROUTER-0001', channel: 6, wmm: true }))
    expect([error.kind, count('setWiFi2')]).toEqual(['not-saved', 1])
    expect(error.problems).toEqual({ ssid: { code: 'notKept' }, channel: { code: 'notKept' } })
  })

  test('finds a save whose reply was lost after the router acted', async () => {
    const { device, simulator, count } = await intercepted()
    simulator.faults = { drop: 'after', only: ['set_acl_status'] }
    expect(await settle(device.update(aclSwitch, { enabled: false }))).toEqual({ enabled: false })
    expect(count('set_acl_status')).toBe(1)
  })

  test.each([
    [{ drop: 'before' }, 'unreachable'],
    [{ html: true }, 'malformed'],
  ] as const)('reports a save that never arrived (%j), and does not repeat it', async (fault, kind) => {
    const { device, simulator, count } = await intercepted()
    simulator.faults = { ...fault, only: ['set_acl_status'] }
    expect((await failure(device.update(aclSwitch, { enabled: false }))).kind).toBe(kind)
    expect(count('set_acl_status')).toBe(1)
  })

  test.each([
    ['the router stays away', { drop: 'before' }, 'signed-in'],
    ['the sign-in ends', undefined, 'expired'],
  ] as const)('leaves the outcome open when %s after the save', async (_, faults, session) => {
    const { device, simulator, line } = await intercepted()
    line.intercept = rewriting('set_acl_status', (reply) => {
      if (faults) simulator.faults = faults
      else simulator.expireTokens()
      return reply
    })
    expect((await failure(device.update(aclSwitch, { enabled: false }))).kind).toBe('interrupted')
    expect(device.session.get()).toBe(session)
  })

  test('allows a router to show the old value once', async () => {
    const { device, line, count } = await intercepted()
    line.intercept = rewriting('get_acl_status', (reply) => (count('get_acl_status') < 3 ? { acl_enabled: 1 } : reply))
    expect(await settle(device.update(aclSwitch, { enabled: false }))).toEqual({ enabled: false })
  })

  test('allows a router to normalise what it keeps', async () => {
    const { device, line } = await intercepted()
    line.intercept = rewriting('get_url_filter', (reply) => ({
      ...reply,
      urls: (reply.urls as string[]).map((url) => url.toUpperCase()).sort(),
    }))
    const saved = await settle(device.update(domainFilter, { domains: 'b.example\na.example' }))
    expect(saved.domains).toEqual(['A.EXAMPLE', 'B.EXAMPLE'])

    line.intercept = rewriting('get_acl_rule', (reply) => ({
      data: (reply.data as object[]).map((row) => ({ ...row, src_ip: '192.0.2.7' })),
    }))
    expect(await settle(device.add(aclRules, { sourceAddress: '192.0.2.7/32' }))).toHaveLength(1)
  })

  test('waits minutes for the user to rejoin the WiFi, counting no failure', async () => {
    const { device, simulator, line } = await intercepted({ device: { maxFailures: 1 } })
    const phases: Progress[] = []
    line.intercept = rewriting('setWiFi2', (reply) => {
      simulator.faults = { drop: 'before' }
      return reply
    })
    const saved = device.update(wifi2, { ssid: 'Attic' }, { onProgress: (progress) => phases.push(progress) })
    await advance(120_000)
    expect([phases, device.connection.get()]).toEqual([[{ phase: 'reconnect' }], { reachable: true }])
    simulator.faults = {}
    expect(await settle(saved)).toHaveProperty('ssid', 'Attic')
  })
})

describe('a secret', () => {
  test('that is read as blank is not sent back, and can be changed', async () => {
    const { device, line } = await intercepted()
    line.intercept = blankKey
    await settle(device.update(wifi2, { channel: 6 }))
    line.intercept = undefined
    expect(await device.read(wifi2)).toMatchObject({ channel: 6, password: 'correct-horse' })
    line.intercept = blankKey
    expect(await settle(device.update(wifi2, { password: 'battery-staple' }))).toHaveProperty('password', '')
  })

  test('that is read as blank cannot settle a lost reply', async () => {
    const { device, simulator, line } = await intercepted()
    line.intercept = blankKey
    simulator.faults = { drop: 'before', only: ['setWiFi2'] }
    expect((await failure(device.update(wifi2, { password: 'battery-staple' }))).kind).toBe('interrupted')
  })

  test('of a row that is read as blank cannot settle a lost reply either', async () => {
    const { device, simulator, line } = await intercepted()
    const accounts = { ...qosRules, secrets: ['description'] }
    line.intercept = rewriting('get_qos', ({ data }) => ({
      data: (data as object[]).map((row) => ({ ...row, comment: '' })),
    }))
    const speeds = { uploadKilobytesPerSecond: 1, downloadKilobytesPerSecond: 1 }
    const [row = { id: '' }] = await device.add(accounts, { ...speeds, target: '192.0.2.7', description: 'old' })
    simulator.faults = { drop: 'before', only: ['set_qos'] }
    expect((await failure(device.edit(accounts, row, { description: 'new' }))).kind).toBe('interrupted')
  })

  test('must be kept exactly', async () => {
    const { device, line } = await intercepted()
    line.intercept = rewriting('getWiFi2', (reply) => ({ ...reply, key: `${reply.key}`.trim() }))
    const error = await failure(device.update(wifi2, { password: ' battery-staple' }))
    expect(error.problems).toEqual({ password: { code: 'notKept' } })
  })
})

describe('rows', () => {
  async function withRow() {
    const connection = await intercepted()
    const [row] = await connection.device.add(aclRules, { targetPort: '22' })
    if (!row) throw new Error('The row is missing.')
    return { ...connection, row }
  }

  test('an ignored addition, change or removal is found, even of a twin', async () => {
    const { device, simulator, row } = await withRow()
    simulator.faults = { ignoreSaves: true }
    expect((await failure(device.add(aclRules, { targetPort: '22' }))).kind).toBe('not-saved')
    expect((await failure(device.edit(aclRules, row, { priority: 5 }))).problems).toEqual({
      priority: { code: 'notKept' },
    })
    expect((await failure(device.remove(aclRules, row))).kind).toBe('not-saved')
  })

  test('a lost reply adds one row, not two', async () => {
    const { device, simulator } = await withRow()
    simulator.faults = { drop: 'after', only: ['set_acl_rule'] }
    expect(await settle(device.add(aclRules, { targetPort: '22' }))).toHaveLength(2)
  })

  test('another row under the same id is left alone', async () => {
    const { device, row } = await withRow()
    await device.edit(aclRules, row, { targetPort: '23' })
    expect((await failure(device.remove(aclRules, row))).kind).toBe('conflict')
  })

  test('a full list takes no more', async () => {
    const { device } = await withRow()
    expect((await failure(device.add({ ...aclRules, maxRows: 1 }, {}))).problems).toEqual({ rows: { code: 'full' } })
  })

  test('a field that the router left out of one row can be filled in', async () => {
    const { device, line } = await withRow()
    await device.add(aclRules, { sourcePort: '53' })
    line.intercept = rewriting('get_acl_rule', ({ data }) => ({
      data: (data as object[]).map((row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value))),
    }))
    const [row = { id: '' }] = await device.read(aclRules)
    expect(await settle(device.edit(aclRules, row, { sourcePort: '80' }))).toHaveProperty('0.sourcePort', '80')
  })

  test('rows that share a name are read-only, and a new row does not take it', async () => {
    const { device, line } = await withRow()
    line.intercept = rewriting('get_acl_rule', ({ data }) => ({ data: [(data as object[])[0], data].flat() }))
    const rows = await settle(device.add(aclRules, { targetPort: '23' }))
    expect(rows).toMatchObject([{ readOnly: true }, { readOnly: true, targetPort: '22' }, { targetPort: '23' }])
    expect((await failure(device.remove(aclRules, rows[0] ?? { id: '' }))).kind).toBe('unsupported')
  })
})

test('a command whose reply is lost has an unknown outcome, and is not repeated', async () => {
  const { device, simulator, count } = await intercepted()
  simulator.faults = { drop: 'after' }
  const change = { oldPassword: 'admin', newPassword: 'secret', repeatedPassword: 'secret' }
  expect((await failure(device.run(changePassword, change))).kind).toBe('interrupted')
  expect(count('change_password')).toBe(1)
})

test('polls that fail while a command keeps the router busy do not end the sign-in', async () => {
  const { device, line } = await intercepted({ device: { maxFailures: 2 } })
  const done = new Promise((resolve) => setTimeout(resolve, 12_000))
  line.intercept = (operation, forward) => (operation === 'get_system_status' ? drop() : done.then(forward))
  device.watch(systemStatus, () => {})
  await settle(device.run(formatDisk, { disk: 'sda1' }))
  expect(device.session.get()).toBe('signed-in')
})
