import { expect, test } from 'vitest'
import { createSimulator } from '../../index'

async function start() {
  let now = Date.UTC(2026, 2, 1)
  let token = ''
  const simulator = createSimulator({ clock: { now: () => now } })
  const send = (op: string, init?: RequestInit) =>
    simulator.fetch(`/cgi-bin/webapi?op=${op}&access_token=${token}`, init)
  const get = async (op: string) => (await send(op)).json()

  async function post(op: string, fields: Record<string, string | Blob>): Promise<string> {
    const body = new FormData()
    for (const [name, value] of Object.entries(fields)) body.append(name, value)
    return (await (await send(op, { method: 'POST', body })).json()).code
  }

  /** Lets any restart end, and signs in again. */
  async function later() {
    now += 60_000
    token = (await get('login&username=admin&password=admin')).access_token
  }

  await later()
  return { get, post, later, backup: async () => (await send('sysupgrade_backup')).text() }
}

test('a restore brings back old values, and the factory value of what had never been set', async () => {
  const { get, post, later, backup } = await start()
  await post('set_ntp', { timezone: 'JST-9' })
  const file = new Blob([await backup()])
  await post('set_ntp', { timezone: 'CST-8' })
  await post('setAutoreboot', { enabled: '1' })
  await post('sysupgrade_backup_upload', { file })
  expect(await post('sysupgrade_backup_execute', { keep: 'yes' })).toBe('-4')
  expect(await post('sysupgrade_backup_execute', { keep: '1' })).toBe('1')
  await later()
  expect([(await get('get_ntp')).timezone, (await get('getAutoreboot')).enabled]).toEqual(['JST-9', '0'])
})

test.each<[string, (backup: string) => string]>([
  ['cut', (backup) => backup.slice(0, -1)],
  ['altered', (backup) => backup.replace('JST-9', 'JST-8')],
  ['foreign', () => '{}'],
])('a %s backup is refused, and takes a staged one with it', async (_, damage) => {
  const { get, post, later, backup } = await start()
  await post('set_ntp', { timezone: 'JST-9' })
  const intact = await backup()
  await post('set_ntp', { timezone: 'CST-8' })
  await post('sysupgrade_backup_upload', { file: new Blob([intact]) })
  expect(await post('sysupgrade_backup_upload', { file: new Blob([damage(intact)]) })).toBe('-9')
  expect(await post('sysupgrade_backup_execute', { keep: '0' })).toBe('-9')
  await later()
  expect((await get('get_ntp')).timezone).toBe('CST-8')
})

test.each([
  ['a sound image', 'x'.repeat(16), '1', '1', '2.4.2', 'JST-9'],
  ['a sound image without keep', 'x'.repeat(16), '0', '1', '2.4.2', 'CET-1CEST,M3.5.0,M10.5.0/3'],
  ['a tiny image', 'x'.repeat(15), '0', '-9', '2.4.1', 'JST-9'],
  ['a corrupt image', 'this image is corrupt', '0', '-9', '2.4.1', 'JST-9'],
])('an upgrade with %s', async (_, content, keep, code, sysversion, timezone) => {
  const { get, post, later } = await start()
  await post('set_ntp', { timezone: 'JST-9' })
  expect(await post('sysupgrade_upload_file', { file: new File([content], 'a.bin') })).toBe(code)
  expect(await post('sysupgrade_execute', { keep })).toBe(code)
  await later()
  expect((await get('get_web_msg')).data).toMatchObject({ sysversion, timezone })
})

test.each<[string, Record<string, string>]>([
  ['setAutoreboot', { hour: '24' }],
  ['setAutoreboot', { minute: '60' }],
  ['setAutoreboot', { weekdays: '1,7' }],
  ['setAutoreboot', { weekdays: '' }],
  ['set_ntp', { timezone: 'Europe/Berlin' }],
  ['set_ntp', { server_primary: '' }],
  ['set_ntp', { server_secondary: 'a b' }],
])('%s refuses %j', async (op, fields) => {
  expect(await (await start()).post(op, fields)).toBe('-4')
})

test('flow figures stand still until they are refreshed', async () => {
  const { get, post, later } = await start()
  const wanBytes = async () => Number((await get('get_days_traffic')).data.ports[0].down)
  const first = await wanBytes()
  await later()
  expect(await wanBytes()).toBe(first)
  await post('refresh_days_traffic', {})
  expect(await wanBytes()).toBeGreaterThan(first)
})
