import { describe, expect, test } from 'vitest'
import { createSimulator, GET, type Profile, type SimulatorOptions, slot } from './index'

/** A simulator on a clock that the test moves, with a client that holds a token. */
async function start(options?: SimulatorOptions) {
  const clock = { time: 1_772_366_400_000 }
  const simulator = createSimulator({
    clock: {
      now: () => clock.time,
      async sleep(milliseconds) {
        clock.time += milliseconds
      },
    },
    ...options,
  })
  let token = ''
  const send = (query: string, body?: object) =>
    simulator.fetch(
      `/cgi-bin/webapi?op=${query}&access_token=${token}`,
      body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) },
    )
  const ask = async (query: string, body?: object) => (await send(query, body)).json()
  const signIn = async (password = 'admin') => {
    token = (await ask(`login&username=admin&password=${password}`)).access_token ?? ''
    return token
  }
  await signIn()
  return { simulator, clock, send, ask, signIn }
}

describe('tokens', () => {
  test('a wrong password and an unknown user have their own codes', async () => {
    const { ask } = await start()
    expect(await ask('login&username=admin&password=x')).toEqual({ code: '-2', reason: 'wrong password' })
    expect(await ask('login&username=x&password=admin')).toHaveProperty('code', '-3')
  })

  test('one lasts five minutes from its last use', async () => {
    const { ask, clock } = await start()
    const codes: string[] = []
    for (const idle of [300_000, 300_000, 300_001]) {
      clock.time += idle
      codes.push((await ask('long_link')).code)
    }
    expect(codes).toEqual(['1', '1', '-1'])
  })

  test('a logout ends only its own, and expireTokens ends all', async () => {
    const { simulator, ask, signIn } = await start()
    const other = await signIn()
    const codeOfOther = async () =>
      (await (await simulator.fetch(`/webapi?op=long_link&access_token=${other}`)).json()).code
    await signIn()
    await ask('logout')
    expect([(await ask('long_link')).code, await codeOfOther()]).toEqual(['-1', '1'])
    simulator.expireTokens()
    expect(await codeOfOther()).toBe('-1')
  })

  test('get_web_msg needs none, but refuses a dead one', async () => {
    const { simulator, ask, signIn } = await start()
    simulator.expireTokens()
    expect(await ask('get_web_msg')).toHaveProperty('code', '-1')
    await signIn('wrong')
    expect(await ask('get_web_msg')).toMatchObject({ code: '1', data: { systime: '1772366400' } })
    expect(await ask('get_system_status')).toHaveProperty('code', '-1')
  })

  test('a password change needs the old one and five characters', async () => {
    const { ask, signIn } = await start()
    const change = async (oldpassword: string, newpassword: string) =>
      (await ask('change_password', { role: 'admin', oldpassword, newpassword })).code
    expect([await change('x', '12345'), await change('admin', '1234'), await change('admin', '12345')]).toEqual([
      '-2',
      '-4',
      '1',
    ])
    expect(await signIn()).toBe('')
    expect(await signIn('12345')).toMatch(/^[\da-f]{32}$/)
  })
})

describe('requests', () => {
  test.each(['no_such_thing', 'constructor', 'set_acl_status&acl_enabled=0'])('GET %s is unknown', async (query) =>
    expect(await (await start()).ask(query)).toHaveProperty('code', '-5'),
  )

  test('one bad value refuses a whole save', async () => {
    const { ask } = await start()
    expect(await ask('set_url_filter', { enabled: '1', urls: ['a b'] })).toEqual({
      code: '-4',
      reason: 'bad value for urls',
    })
    expect(await ask('get_url_filter')).toMatchObject({ enabled: '0', urls: [] })
  })

  test('only the last 500 are remembered, and other paths are not found', async () => {
    const { simulator, ask } = await start()
    for (let index = 0; index < 501; index++) await ask(`long_link&index=${index}`)
    expect((await simulator.fetch('/cgi-bin/webapi2')).status).toBe(404)
    expect([simulator.requests.length, simulator.requests[0]?.query]).toEqual([500, { index: '1' }])
  })

  test('an added operation keeps state of its own in each simulator', async () => {
    const visits = slot('visits', () => ({ count: 0 }))
    const operations = { visit: GET((router) => ({ count: ++router.stored(visits).count })) }
    const [first, second] = [await start({ operations }), await start({ operations })]
    await first.ask('visit')
    expect([(await first.ask('visit')).count, (await second.ask('visit')).count]).toEqual([2, 1])
  })

  test('traffic counters grow at the reported rate', async () => {
    const { ask, clock } = await start()
    const before = (await ask('get_wan_status')).data
    clock.time += 1000
    const after = (await ask('get_wan_status')).data
    expect((2 * (after.rxall - before.rxall)) / (Number(before.rx) + Number(after.rx))).toBeCloseTo(1, 1)
  })
})

describe('restarts', () => {
  test.each([
    ['reboot', 20_000, '0'],
    ['reset', 12_000, '1'],
  ])('%s answers for a second, is away for %d ms and comes back without tokens', async (name, awayMs, enabled) => {
    const { simulator, ask, clock, signIn } = await start()
    await ask('set_acl_status', { acl_enabled: '0' })
    await ask(name)
    clock.time += 999
    expect(await ask('long_link')).toHaveProperty('code', '1')
    clock.time += awayMs
    await expect(ask('long_link')).rejects.toThrow(TypeError)
    await expect(simulator.fetch('/menu_conf.json')).rejects.toThrow(TypeError)
    clock.time += 1
    expect(await ask('long_link')).toHaveProperty('code', '-1')
    await signIn()
    expect(await ask('get_system_status')).toHaveProperty('uptime', '5')
    expect(await ask('get_acl_status')).toHaveProperty('acl_enabled', enabled)
  })

  test('a slow request is lost when the router goes down under it', async () => {
    const { simulator, ask } = await start()
    await ask('reboot')
    simulator.faults = { slowMs: 2000 }
    await expect(ask('long_link')).rejects.toThrow(TypeError)
  })

  test('an uplink that is unplugged after a restart stays so', async () => {
    const { simulator, ask, clock, signIn } = await start({ restartMs: 100 })
    await ask('reboot')
    clock.time += 1100
    simulator.setUplink({ cable: false, sim: false })
    await signIn()
    expect(await ask('get_network_topology')).toHaveProperty('internet', 'none')
  })
})

describe('profiles', () => {
  test.each([
    ['full', [1, '1'], [1, '1']],
    ['no-modem', [0, '-5'], [1, '1']],
    ['2.4g-only', [1, '1'], [0, '-5']],
  ] as const)('%s has the same hardware in its menu and its operations', async (profile, modem, radio) => {
    const { simulator, ask } = await start({ profile })
    const menu = await (await simulator.fetch('/any/path/menu_conf.json')).json()
    expect([menu.net.net_cellular1, (await ask('get_module_signal')).code]).toEqual(modem)
    expect([menu.wifi.wifi_5, (await ask('getWiFi5')).code]).toEqual(radio)
  })

  test('an unknown one is named, with the choices', () =>
    expect(() => createSimulator({ profile: 'tiny' as Profile })).toThrow(
      'Unknown profile "tiny". Choose from: full, no-modem, 2.4g-only.',
    ))
})

describe('faults', () => {
  test.each([
    [{ drop: 'before' }, 'no answer', '1'],
    [{ drop: 'after' }, 'no answer', '0'],
    [{ html: true }, '<html>', '1'],
    [{ ignoreSaves: true }, '"code":"1"', '1'],
  ] as const)('%j gives %s, and hits only the chosen operations', async (fault, reply, enabled) => {
    const { send, ask } = await start({ faults: { ...fault, only: ['set_acl_status'] } })
    const text = send('set_acl_status', { acl_enabled: '0' }).then((response) => response.text())
    expect(await text.catch(() => 'no answer')).toContain(reply)
    expect(await ask('get_acl_status')).toHaveProperty('acl_enabled', enabled)
  })

  test('a slow answer can be aborted', async () => {
    const simulator = createSimulator({ faults: { slowMs: 1 }, clock: { sleep: () => new Promise(() => {}) } })
    const controller = new AbortController()
    const reply = simulator.fetch('/webapi?op=get_web_msg', { signal: controller.signal })
    controller.abort()
    await expect(reply).rejects.toHaveProperty('name', 'AbortError')
  })
})
