import * as kit from '@router/console-kit'
import { TrafficChart } from '@router/console-kit/chart'
import { cleanup, fireEvent, render } from '@testing-library/react'
import type { ComponentType } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { intercepted } from '../../console-kit/test/intercept'
import { allSettings, collections, MODELS, sampleOf } from '../../console-kit/test/models'
import { wait } from '../../console-kit/test/render'
import { answer, drop, MARKUP, odd, strings } from '../../console-kit/test/replies'
import { STOCK_TABS } from '../src/features/tabs'

const exported: Record<string, unknown> = kit
const PAGES = [
  ['/home', kit.Dashboard, {}, ['systemStatus']],
  ...STOCK_TABS.map(({ route, component, props, needs }) => [route, exported[component.name], props, needs]),
] as [string, ComponentType, object, string[]][]

const all = <Found extends HTMLElement>(selector: string) => [...document.querySelectorAll<Found>(selector)]
const buttons = (name: RegExp, within = '') =>
  all(`${within} button`).filter((button) => name.test(button.getAttribute('aria-label') ?? button.textContent))
const countControls = () => all('input, select, textarea, table').length
const isRead = (operation: string) => /^(get|search_|long_link)/.test(operation)

async function click(button?: HTMLElement) {
  if (!button) return
  fireEvent.click(button)
  await wait()
}

function expectUsable(fault: string) {
  const html = document.body.innerHTML
  const at = html.search(/NaN|Infinity|undefined|\bnull\b|\[object |native code/)
  expect.soft(at < 0 ? '' : html.slice(Math.max(0, at - 60), at + 30), fault).toBe('')
  expect.soft([all('[aria-busy=true]').length, all('section').length > 0], fault).toEqual([0, true])
}

describe.each(PAGES)('%s', (_, Page, props, needs) => {
  /** A router with a row in every list. `show` loads the page afresh, as a reload does. */
  async function connect() {
    const connection = await intercepted()
    const { device, backend } = connection
    for (const [id, collection] of collections) {
      if (needs.includes(id)) await device.add(collection, await sampleOf(device, collection, {}))
    }
    await device.read(kit.systemStatus)
    const session = { token: `${connection.simulator.requests.at(-1)?.token}` }
    // React reports a component that throws, and a value that is no child, here.
    const complaints = vi.spyOn(console, 'error').mockImplementation(() => {})

    async function show(drafts = new Map<string, unknown>()) {
      cleanup()
      render(
        <kit.KitProvider host={{ drafts }}>
          <kit.DeviceProvider device={kit.createDevice({ backend, session })}>
            <Page {...props} />
          </kit.DeviceProvider>
        </kit.KitProvider>,
      )
      await wait()
    }
    return { ...connection, show, complaints }
  }

  /** Opens what a page shows only on request: a scan, a check, and the first rule. */
  async function explore() {
    for (const button of buttons(/^(Scan|Start scan|Refresh)/)) await click(button)
    await click(buttons(/^Edit:/)[0])
  }

  test('says that a read failed, and Retry mends it', async () => {
    const { line, show } = await connect()
    await show()
    const controls = countControls()
    const reads = needs.some((id) => (exported[id] as kit.Resource).kind !== 'command')

    for (const [fault, message] of [
      [drop, 'Router network error'],
      [answer('<html></html>', 500), 'could not be read'],
      [answer('{"code":"-4"}'), 'Operation failed'],
      [answer('{"code":"-5"}'), 'does not support this'],
    ] as const) {
      line.intercept = fault
      await show()
      expectUsable(message)
      if (reads) expect.soft(document.body.textContent).toContain(message)
      if (message === 'does not support this') continue
      line.intercept = undefined
      for (let round = 0; round < 3; round++) for (const retry of buttons(/^Retry$/)) await click(retry)
      expect.soft(all('[role=alert]').length, message).toBe(0)
      // What only adds to a page, such as known terminals, has no Retry and comes back by itself.
      if (countControls() < controls) await wait(30_000)
      expect.soft(countControls(), message).toBe(controls)
    }
  })

  test('shows no nonsense whatever the replies hold, and keeps markup as text', async () => {
    const { line, show, complaints } = await connect()
    for (const [fault, intercept] of [
      ...odd,
      ['markup', strings(() => MARKUP)],
      ['a script link', strings(() => 'javascript:void(0)')],
    ] as const) {
      line.intercept = intercept
      await show()
      await explore()
      expectUsable(fault)
      expect.soft(all('img, script, [onerror], a:not([href^="http"])'), fault).toEqual([])
      expect.soft(complaints.mock.calls.splice(0), fault).toEqual([])
    }
  })

  test('is usable whatever its stored drafts hold', async () => {
    const { show, complaints } = await connect()
    for (const junk of [5, 'x', [5], ['x'], [{}]]) {
      const drafts = Object.entries(MODELS).flatMap(([id, fields]): [string, unknown][] => [
        [id, { changes: Object.fromEntries(Object.keys(fields).map((name) => [name, junk])) }],
        [`${id}.row`, ''],
      ])
      await show(new Map(drafts))
      expectUsable(JSON.stringify(junk))
      expect.soft(complaints.mock.calls.splice(0), JSON.stringify(junk)).toEqual([])
    }
  })

  // A lone switch has no draft, and the repeater's form starts from a scan.
  const forms = [...allSettings, ...collections].filter(
    ([id]) => needs.includes(id) && Object.keys({ ...MODELS[id] }).join() !== 'enabled' && id !== 'wifiRepeater',
  )

  test.each(forms)('keeps what was typed into %s through failed saves, and stores no secret', async (id, resource) => {
    const { device, line, show } = await connect()
    const held = await device.read(resource)
    const changes = await sampleOf(device, resource, { ...held }, Array.isArray(held) ? held : undefined)
    const drafts = new Map<string, unknown>([
      [id, { changes }],
      [`${id}.row`, ''],
    ])
    await show(drafts)
    const form = buttons(/^(Discard changes|Cancel)$/, 'form')[0]?.closest('form') as HTMLFormElement
    const typed = () =>
      [...form.querySelectorAll<HTMLInputElement>('input, select, textarea')].map(({ value, checked }) => [
        value,
        checked,
      ])
    for (const input of form.querySelectorAll('[type=password]'))
      fireEvent.input(input, { target: { value: '97531864' } })
    expect(JSON.stringify([...drafts])).not.toMatch(/97531864/)
    expect(all('[type=password]:not([autocomplete=new-password])')).toEqual([])
    const before = typed()

    async function save() {
      line.operations.length = 0
      fireEvent.submit(form)
      await wait()
      await click(all('dialog [data-tone=danger]:is(button)')[0])
      for (let steps = 0; steps < 60 && form.isConnected && form.querySelector('[type=submit][aria-disabled]'); steps++)
        await wait(1000)
      return line.operations.filter((operation) => !isRead(operation))
    }

    for (const [fault, message] of [
      [drop, 'Router network error'],
      [answer('{"code":"1"}'), 'The router did not keep the change.'],
    ] as const) {
      line.intercept = (operation, forward) => (isRead(operation) ? forward() : fault(operation, forward))
      const sent = await save()
      expect(sent).toEqual([...new Set(sent)])
      expect(form.querySelector('[role=alert]')?.textContent).toContain(message)
      expect([typed(), document.body.textContent.includes('succeeded')]).toEqual([before, false])
    }
    line.intercept = undefined
    await save()
    expect([all('[role=alert]'), drafts.get(id)]).toEqual([[], undefined])
  })
})

test.each([
  ['light', kit.LightChart, 'polyline[points*=","]'],
  ['frappe', TrafficChart, '.line-graph-path[d*="L"]'],
])('the %s chart draws rates that end in markup as numbers', async (_, chart, line) => {
  vi.spyOn(HTMLElement.prototype, 'clientWidth', 'get').mockReturnValue(600)
  const connection = await intercepted()
  connection.line.intercept = strings((text) => text + MARKUP)
  render(
    <kit.DeviceProvider device={connection.device}>
      <kit.Dashboard chart={chart} />
    </kit.DeviceProvider>,
  )
  await wait(9000)
  expect([all(line).length, all('img').length]).toEqual([2, 0])
  expect(document.body.textContent).toMatch(/Downstream [\d.]+\sMbit\/s/)
})
