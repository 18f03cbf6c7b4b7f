import { render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { SignalBars } from './signal-bars'

const DBM = { '-55': 4, '-56': 3, '-76': 3, '-77': 2, '-87': 2, '-88': 1, '-99': 1, '-100': 0 }
const PERCENT = { 100: 4, 80: 4, 79: 3, 60: 3, 59: 2, 40: 2, 39: 1, 20: 1, 19: 0, 0: 0 }

function expectBars(container: HTMLElement, bars: number, text: string) {
  expect(container.querySelectorAll('[data-state=on]')).toHaveLength(bars)
  expect(screen.getByRole('img').getAttribute('aria-label')).toBe(`Signal: ${bars} of 4 bars`)
  expect(container.textContent).toBe(text)
}

test.each(Object.entries(DBM))('%s dBm is %i bars', (dbm, bars) => {
  expectBars(render(<SignalBars dbm={Number(dbm)} />).container, bars, `${dbm} dBm`)
})

test.each(Object.entries(PERCENT))('%s percent is %i bars', (percent, bars) => {
  expectBars(render(<SignalBars percent={Number(percent)} />).container, bars, `${percent} %`)
})

test('a positive dBm value is percent', () => {
  expectBars(render(<SignalBars dbm={65} />).container, 3, '65 %')
})

test.each([undefined, null, 0, NaN, -Infinity])('%s dBm is unknown', (dbm) => {
  expect(render(<SignalBars dbm={dbm} />).container.textContent).toBe('unknown')
  expect(screen.queryByRole('img')).toBeNull()
})
