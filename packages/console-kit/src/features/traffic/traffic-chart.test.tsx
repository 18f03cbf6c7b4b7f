import { render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { TrafficChart } from './traffic-chart'

const MEGABYTE = 1024 ** 2
const SAMPLES = [0, 1, 4].map((step) => ({
  time: step * 3000,
  downBytesPerSecond: step * 0.9 * MEGABYTE,
  upBytesPerSecond: 1024,
}))

const all = (selector: string) => [...document.querySelectorAll(selector)]
const points = () => all('.line-graph-path').map((line) => line.getAttribute('d').match(/[\d.-]+(?=,)|NaN/g) ?? [])

test('draws both lines over time, on an axis with round steps, and none without samples', () => {
  vi.spyOn(HTMLElement.prototype, 'clientWidth', 'get').mockReturnValue(600)
  const { rerender } = render(<TrafficChart samples={SAMPLES} />)
  expect(all('.y.axis text').map((label) => label.textContent)).toEqual(
    [0, 10, 20, 30, 40].map((rate) => `${rate}\u00a0Mbit/s`),
  )
  expect(points().map(([first, second, third]) => (second - first) / (third - first))).toEqual([
    expect.closeTo(0.25),
    expect.closeTo(0.25),
  ])
  rerender(<TrafficChart samples={[]} />)
  expect(points().flat()).toEqual([])
})

test('stops listening when it goes', () => {
  const added = vi.spyOn(window, 'addEventListener')
  const removed = vi.spyOn(window, 'removeEventListener')
  render(<TrafficChart samples={SAMPLES} />).unmount()
  const resizers = (spy: typeof added) =>
    spy.mock.calls.filter(([type]) => type === 'resize').map(([, listener]) => listener)
  expect(resizers(added)).not.toHaveLength(0)
  expect(resizers(removed)).toEqual(resizers(added))
})
