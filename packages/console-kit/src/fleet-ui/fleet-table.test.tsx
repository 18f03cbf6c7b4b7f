import { act, fireEvent, render, renderHook, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { type SimulatedSite, simulatedFleet, WIRES } from '../../test/fleet'
import { wait } from '../../test/render'
import { FleetTable, useFleet } from '../fleet'
import { KitProvider, systemStatus, wifi2 } from '../index'
import { de } from '../locales/de'

/** Gives a function that brings exactly these rows into view. */
function fakeViewport() {
  const observed = new Map<Element, (entries: { isIntersecting: boolean }[]) => void>()
  class Observer {
    constructor(readonly report: (entries: { isIntersecting: boolean }[]) => void) {}
    observe = (row: Element) => observed.set(row, this.report)
    disconnect() {}
  }
  vi.stubGlobal('IntersectionObserver', Observer)
  return (...names: string[]) =>
    act(async () => {
      for (const [row, report] of observed)
        report([{ isIntersecting: names.includes(`${row.firstElementChild?.textContent}`) }])
    })
}

const rowOf = (name: string) => screen.getByText(name).closest('tr')?.textContent
/** The names of the sites that were sent something since the last look. */
const asked = (sites: SimulatedSite[]) =>
  sites.filter(({ network }) => network.sent.splice(0).length).map(({ name }) => name)

test.each(WIRES)('polls only the rows in view, and none on a hidden page, on %s', async (wire) => {
  const show = fakeViewport()
  const { fleet, sites } = simulatedFleet(4, wire)
  render(<FleetTable fleet={fleet} pollMs={3000} />)
  await show('Site 2')
  await show('Site 1')
  await wait(1500)
  expect(asked(sites)).toEqual(['Site 1'])
  expect([rowOf('Site 1'), rowOf('Site 2')]).toEqual([
    expect.stringMatching(/Online.*\d\d:\d\d:\d\d/),
    expect.stringMatching(/No answer yet/),
  ])

  await show('Site 3', 'Site 4')
  await wait(4000)
  expect(asked(sites)).toEqual(['Site 3', 'Site 4'])

  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
  fireEvent(document, new Event('visibilitychange'))
  await wait(4000)
  expect(asked(sites)).toEqual([])
})

test('names each kind of trouble, drops stale figures, and has columns of your own', async () => {
  vi.stubGlobal('IntersectionObserver', undefined)
  const { fleet, sites } = simulatedFleet(4, 'webapi', {
    credentials: ({ name }) => ({ username: 'admin', password: name === 'Site 2' ? 'wrong' : 'admin' }),
  })
  const onOpen = vi.fn()
  sites[2].simulator.faults = { html: true }
  render(
    <KitProvider locale="de" strings={de}>
      <FleetTable
        fleet={fleet}
        readings={['cpu']}
        resources={[wifi2]}
        columns={[['WPA', ({ device }) => device.state(wifi2).value?.password?.length]]}
        pollMs={3000}
        onOpen={onOpen}
      />
    </KitProvider>,
  )
  await wait(1000)
  sites[3].simulator.faults = { drop: 'before' }
  await wait(4000)
  expect(sites.map(({ name }) => rowOf(name))).toEqual([
    expect.stringMatching(/^Site 1Online\d+\s%\d+$/),
    'Site 2Anmeldung abgelehnt––',
    'Site 3Nicht lesbar––',
    expect.stringMatching(/^Site 4Nicht erreichbar–\d+$/),
  ])
  fireEvent.click(screen.getByRole('button', { name: 'Site 1' }))
  expect(onOpen.mock.calls[0][0].site).toBe(sites[0])
})

test('useFleet polls every router in a few renders, until it is unmounted', async () => {
  const { fleet, sites } = simulatedFleet(20)
  let renders = 0
  const { result, unmount } = renderHook(() => {
    renders++
    return useFleet(fleet, systemStatus, 2000)
  })
  await wait(1000)
  expect(result.current.filter(({ value, status }) => value && status === 'online')).toHaveLength(20)
  expect(renders).toBeLessThan(5)
  unmount()
  asked(sites)
  await wait(3000)
  expect(asked(sites)).toEqual([])
})
