import { describe, expect, onTestFinished, test } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { memoryStore } from '../../../test/intercept'
import { connectOpenwrt, ROOT } from '../../../test/openwrt'
import { outcomeOf } from '../../../test/openwrt-cases'
import { aclRules, createDevice, dhcpServer, natAcceleration, reboot, wifi2 } from '../../device'
import { sleep } from '../../device/timing'
import { bindings } from '../../stock/openwrt-bindings'
import { createTransport } from '../http/create-transport'
import { createOpenwrtBackend } from './backend'

const ON = { enabled: true }
const OFFLOADING = ['firewall.@defaults().flow_offloading=1']
const lockOut = (device) => device.add(aclRules, { direction: 'input', protocol: 'tcp', targetPort: '80' })

/** A router, and browsers on it. With `oneConnection`, every request keeps the same old connection open. */
async function household({ oneConnection = false } = {}) {
  const router = await connectOpenwrt()
  const line = { send: router.simulator.fetch }

  function browser(options = {}) {
    const sessionStore = memoryStore()
    const tabs = new Set<EventTarget>()
    return function openTab() {
      let closed = false
      const channel = Object.assign(new EventTarget(), {
        postMessage(data) {
          for (const tab of tabs)
            if (tab !== channel && !closed) tab.dispatchEvent(new MessageEvent('message', { data }))
        },
      })
      tabs.add(channel)
      const fetch = (url, init) =>
        closed ? new Promise(() => {}) : line.send(url, oneConnection ? { ...init, credentials: undefined } : init)
      const backend = createOpenwrtBackend(createTransport({ fetch }), {
        url: '/',
        subjects: bindings,
        otherTabs: channel,
        ...options,
      })
      const device = createDevice({ backend, sessionStore })
      onTestFinished(device.watch(natAcceleration, () => {}, 3000))
      device.keepAlive()
      return Object.assign(device, { close: () => (closed = true) })
    }
  }

  const openTab = browser()
  const tab = openTab()
  await settle(tab.signIn(ROOT))
  return { ...router, line, browser, openTab, tab }
}

describe.each([false, true])('a lock-out, all requests sharing one connection being %s,', (oneConnection) => {
  test.each([-1000, 1000, 10_000, 19_000])('is undone with a second tab opened at %d ms', async (openedAtMs) => {
    const { tab, openTab, changes } = await household({ oneConnection })
    let second = openedAtMs < 0 && openTab()
    const save = outcomeOf(lockOut(tab))
    await advance(Math.abs(openedAtMs))
    second ||= openTab()
    await advance(1000)
    expect(second.unconfirmed.get()?.deadline).toBeGreaterThan(Date.now() + 60_000)
    expect(await settle(save)).toBe('rolled-back')
    await advance(5000)
    expect([changes(), second.changeOutcome.get(), second.session.get()]).toEqual([[], 'rolled-back', 'signed-in'])
  })

  test('is undone though someone else signs in, and reloads', async () => {
    const { tab, browser, changes } = await household({ oneConnection })
    const save = outcomeOf(lockOut(tab))
    await advance(10_000)
    const openOther = browser()
    await settle(openOther().signIn(ROOT))
    await advance(5000)
    openOther()
    expect([await settle(save), changes()]).toEqual(['rolled-back', []])
  })

  test('is undone after a reload, which says so', async () => {
    const { tab, openTab, changes } = await household({ oneConnection })
    outcomeOf(lockOut(tab))
    await advance(5000)
    tab.close()
    const reloaded = openTab()
    await advance(100_000)
    expect([changes(), reloaded.changeOutcome.get()]).toEqual([[], 'rolled-back'])
  })
})

test('a harmless input rule is kept with a second tab open', async () => {
  const { tab, openTab, changes } = await household()
  const save = outcomeOf(tab.add(aclRules, { direction: 'input', targetPort: '23' }))
  await advance(10_000)
  const second = openTab()
  expect(await settle(save)).toBe('saved')
  await advance(100_000)
  expect([changes(), second.changeOutcome.get()]).toEqual([
    expect.arrayContaining(['firewall.console_rule=rule']),
    'kept',
  ])
})

test('a reboot from a second tab waits until the lock-out is undone', async () => {
  const { tab, openTab, changes, operations } = await household()
  outcomeOf(lockOut(tab))
  await advance(5000)
  const rebooting = openTab().run(reboot, undefined)
  await advance(80_000)
  expect(operations()).not.toContain('system.reboot')
  await settle(rebooting)
  await advance(30_000)
  expect([operations().includes('system.reboot'), changes()]).toEqual([true, []])
})

test('a save that has been held for long survives a lost read', async () => {
  const { tab, openTab, line, simulator } = await household()
  const second = openTab()
  outcomeOf(lockOut(tab))
  await advance(5000)
  tab.close()
  const save = outcomeOf(second.update(dhcpServer, { leaseTime: '2h' }))
  await advance(60_000)
  let toLose = 3
  line.send = (url, init) => {
    const isLook = !second.unconfirmed.get() && init.body.includes('"uci","revert",{}')
    return isLook && toLose-- > 0 ? Promise.reject(new TypeError('Lost.')) : simulator.fetch(url, init)
  }
  expect([await settle(save), toLose < 0]).toEqual(['saved', true])
})

test('a change that was slow to stage is not called kept in its last seconds', async () => {
  const { tab, browser, line, simulator, changes } = await household()
  line.send = async (url, init) => {
    if (init.body.includes('"uci","set"')) await sleep(10_000)
    return simulator.fetch(url, init)
  }
  outcomeOf(tab.update(natAcceleration, ON))
  await advance(12_000)
  tab.close()
  await advance(83_000)
  const other = browser()()
  await settle(other.signIn(ROOT))
  expect(other.changeOutcome.get()).toBeUndefined()
  await advance(30_000)
  await settle(other.signIn(ROOT))
  expect([changes(), other.changeOutcome.get()]).toEqual([[], 'rolled-back'])
})

test('a page that is reloaded in time confirms the change', async () => {
  const { tab, openTab, changes } = await household()
  outcomeOf(tab.update(natAcceleration, ON))
  await advance(2000)
  tab.close()
  const reloaded = openTab()
  await advance(120_000)
  expect([changes(), reloaded.changeOutcome.get()]).toEqual([OFFLOADING, 'kept'])
})

test("someone else's sign-in confirms nothing, and every sign-in hears of the rollback until that is dismissed", async () => {
  const { tab, browser, changes } = await household()
  outcomeOf(tab.update(natAcceleration, ON))
  await advance(2000)
  tab.close()
  await settle(browser()().signIn(ROOT))
  await advance(120_000)
  expect(changes()).toEqual([])

  const [next, last] = [browser()(), browser()()]
  await settle(next.signIn(ROOT))
  expect([next.changeOutcome.get(), await settle(next.read(natAcceleration))]).toEqual([
    'rolled-back',
    { enabled: false },
  ])
  next.dismissChangeOutcome()
  await advance(1000)
  await settle(last.signIn(ROOT))
  expect([next.changeOutcome.get(), last.changeOutcome.get()]).toEqual([undefined, undefined])
})

test('signing out after a WiFi save waits for its confirmation', async () => {
  const { tab, changes } = await household()
  const save = outcomeOf(tab.update(wifi2, { ssid: 'New' }))
  await advance(5000)
  expect(await settle(Promise.all([save, tab.signOut()]))).toEqual(['saved', true])
  await advance(200_000)
  expect([changes(), tab.changeOutcome.get()]).toEqual([['wireless.default_radio0.ssid=New'], 'kept'])
})

test("a tool that only reads leaves a pending change and its owner's session alone", async () => {
  const { tab, browser, changes } = await household()
  const save = outcomeOf(tab.update(wifi2, { ssid: 'New' }))
  await advance(2000)
  const tool = browser({ confirmPending: false })()
  await settle(tool.signIn(ROOT).then(tool.signOut))
  expect(await settle(save)).toBe('saved')
  await advance(200_000)
  expect([changes(), tab.session.get()]).toEqual([['wireless.default_radio0.ssid=New'], 'signed-in'])
})

test('an apply that the browser sends twice is one live change', async () => {
  const { tab, line, simulator, changes } = await household()
  line.send = async (url, init) => {
    if (/uci","(apply|set)/.test(init.body)) await simulator.fetch(url, init)
    return simulator.fetch(url, init)
  }
  expect(await settle(outcomeOf(tab.update(natAcceleration, ON)))).toBe('saved')
  await advance(100_000)
  expect(changes()).toEqual(OFFLOADING)
})

test.each([0, 500, 1000, 1500, 2000, 3000, 5000])('two tabs that save %d ms apart both succeed', async (apartMs) => {
  const { tab, openTab, line, simulator, changes } = await household()
  const second = openTab()
  line.send = (url, init) => new Promise((resolve) => setTimeout(resolve, 200)).then(() => simulator.fetch(url, init))
  const first = outcomeOf(tab.update(natAcceleration, ON))
  await advance(apartMs)
  const saves = Promise.all([first, outcomeOf(second.update(dhcpServer, { leaseTime: '2h' }))])
  expect(await settle(saves)).toEqual(['saved', 'saved'])
  await advance(100_000)
  expect(changes()).toEqual(['dhcp.lan.leasetime=2h', ...OFFLOADING])
})

test('a tab that was closed while it staged holds the next save up for a while only', async () => {
  const { tab, openTab, line, simulator, changes } = await household()
  line.send = (url, init) => {
    if (init.body.includes('"uci","set"')) tab.close()
    return simulator.fetch(url, init)
  }
  outcomeOf(tab.update(dhcpServer, { leaseTime: '2h' }))
  await advance(1000)
  line.send = simulator.fetch
  expect(await settle(outcomeOf(openTab().update(natAcceleration, ON)))).toBe('saved')
  expect(changes()).toEqual(OFFLOADING)
})
