import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { fill } from '../../test/render'
import { type Column, DataTable } from './data-table'

const COLUMNS: Column<number>[] = [
  ['Address', (number) => `192.0.2.${number}`],
  ['Signal', (number) => -number],
]

const table = (rows: number[], columns = COLUMNS) => <DataTable label="Hosts" rows={rows} columns={columns} />
const upTo = (length: number) => Array.from({ length }, (_, index) => index + 1)
const firstCells = () => [...document.querySelectorAll('td:first-child')].map((cell) => cell.textContent)
const hosts = () => firstCells().map((address) => Number(address.split('.')[3]))
const click = (text: string) => fireEvent.click(screen.getByText(text))

test('keeps the given order, then sorts addresses and negative numbers by value, both ways', () => {
  render(table([10, 100, 9]))
  expect(hosts()).toEqual([10, 100, 9])
  click('Address')
  expect(hosts()).toEqual([9, 10, 100])
  click('Signal')
  expect(hosts()).toEqual([100, 10, 9])
  click('Signal')
  expect(hosts()).toEqual([9, 10, 100])
  expect(screen.getAllByRole('columnheader').map((th) => th.getAttribute('aria-sort'))).toEqual([null, 'descending'])
})

test('filters from eight rows on, and no longer once the filter has gone', () => {
  const { rerender } = render(table(upTo(8)))
  fill('Search', ' 2.8 ')
  expect(hosts()).toEqual([8])
  fill('Search', 'x')
  expect(screen.getByText('Nothing matches your search.')).toBeTruthy()
  rerender(table(upTo(7)))
  expect(screen.queryByRole('searchbox')).toBeNull()
  expect(hosts()).toEqual(upTo(7))
})

test('filters by a value that arrives after its row', () => {
  const rows = upTo(8)
  const { rerender } = render(table(rows, [['Name', () => undefined]]))
  fill('Search', 'PRINTER')
  rerender(table(rows, [['Name', (number) => (number === 3 ? 'Printer' : undefined)]]))
  expect(firstCells()).toEqual(['Printer'])
})

test('sorts again when a value changes, and not for typing', () => {
  const rows = upTo(8)
  const { rerender } = render(table(rows, [['Name', (number) => `pc${number}`]]))
  click('Name')
  const comparing = vi.spyOn(Intl.Collator.prototype, 'compare', 'get')
  fill('Search', 'pc')
  expect(comparing).not.toHaveBeenCalled()
  rerender(table(rows, [['Name', (number) => `pc${number === 1 ? 10 : number}`]]))
  expect(comparing).toHaveBeenCalled()
  expect(firstCells().slice(-2)).toEqual(['pc8', 'pc10'])
})

test('pages by fifty, and stays within the pages when rows go', () => {
  const { rerender } = render(table(upTo(101)))
  for (const _ of upTo(3)) click('Next')
  expect([hosts(), screen.getByRole('status').textContent]).toEqual([[101], 'Page 3 of 3'])
  rerender(table(upTo(52)))
  expect(hosts()).toEqual([51, 52])
})

test('shows zero as zero, a missing value as a dash, and markup as text', () => {
  render(<DataTable label="Values" rows={[0, null, '<b>x</b>']} columns={[false, ['Value', (value) => value]]} />)
  expect(firstCells()).toEqual(['0', '–', '<b>x</b>'])
})

test('without rows, it shows its empty text and first action', () => {
  const { container } = render(<DataTable label="Hosts" rows={[]} columns={COLUMNS} empty="None." emptyAction="Add" />)
  expect(container.textContent).toBe('None.Add')
})
