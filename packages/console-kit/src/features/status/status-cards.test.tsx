import { render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { KitProvider } from '../../kit-provider'
import { StatusCards } from './status-cards'

const figures = () => [...document.querySelectorAll('dd > :first-child')].map((figure) => figure.textContent)

test('shows the four figures, two of them with a meter', () => {
  render(<StatusCards status={{ cpuPercent: 12, memoryPercent: 41, loadAverage: [0.2, 0.3, 1], terminalCount: 7 }} />)
  expect(figures()).toEqual(['12%', '41%', '0.20', '7'])
  expect(screen.getByText('0.30 · 1.00')).toBeTruthy()
  expect(screen.getByRole('meter', { name: 'Memory use' }).getAttribute('aria-valuenow')).toBe('41')
})

test('zero is zero, and a missing value is unknown', () => {
  render(<StatusCards status={{ cpuPercent: 0, terminalCount: 0 }} />)
  expect(figures()).toEqual(['0%', 'unknown', 'unknown', '0'])
  expect(screen.getAllByRole('meter')).toHaveLength(1)
})

test('keeps its four cards while loading', () => {
  render(<StatusCards className="mine" />)
  expect(figures()).toEqual(['…', '…', '…', '…'])
  expect(document.querySelector('.mine')?.getAttribute('aria-busy')).toBe('true')
})

test('numbers follow the locale', () => {
  render(
    <KitProvider locale="de">
      <StatusCards status={{ loadAverage: [0.25] }} />
    </KitProvider>,
  )
  expect(figures()[2]).toBe('0,25')
})
