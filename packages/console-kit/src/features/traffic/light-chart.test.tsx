import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { LightChart } from './light-chart'

const SAMPLES = [125_000, 500_000, 1_000_000].map((rate, index) => ({
  time: index * 15_000,
  downBytesPerSecond: rate,
  upBytesPerSecond: rate / 2,
}))

const textOf = ({ textContent }) => textContent.replaceAll('\u00a0', ' ')
const lines = () => [...document.querySelectorAll('polyline')].map((line) => line.getAttribute('points'))
const rates = () => [...document.querySelectorAll('b')].map(textOf)

test('draws both directions on an axis with units, and shows the current rates', () => {
  const { container } = render(<LightChart samples={SAMPLES} />)
  expect(lines()).toEqual(['0,87.5 50,50 100,0', '0,93.75 50,75 100,50'])
  expect(textOf(container)).toBe('Downstream 8 Mbit/sUpstream 4 Mbit/s8 Mbit/s4 Mbit/s')
})

test('pointing shows the nearest sample and its age, until the pointer leaves', () => {
  const { container } = render(<LightChart samples={SAMPLES} />)
  const plot = screen.getByRole('img', { name: 'Real-time WAN traffic' })
  plot.getBoundingClientRect = () => new DOMRect(100, 0, 200, 100)
  fireEvent.pointerMove(plot, { clientX: 190 })
  expect(rates()).toEqual(['4 Mbit/s', '2 Mbit/s'])
  expect(container.textContent).toContain('15 seconds ago')
  fireEvent.pointerLeave(plot)
  expect(rates()).toEqual(['8 Mbit/s', '4 Mbit/s'])
})

test('has no rate before the first sample, and draws an idle line at the bottom', () => {
  const { rerender } = render(<LightChart samples={[]} />)
  expect(rates()).toEqual(['…', '…'])
  rerender(<LightChart samples={[{ time: 5, downBytesPerSecond: 0, upBytesPerSecond: 0 }]} />)
  expect(lines()).toEqual(['100,100', '100,100'])
})
