import type { SimulatorOptions } from '@router/simulator'
import { fireEvent, screen } from '@testing-library/react'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { connect } from '../../../test/connect'
import { catchDownloads } from '../../../test/files'
import { field, fill, press, renderConnected } from '../../../test/render'
import { systemLog } from './model'
import { SystemLogViewer } from './system-log-viewer'

const logging = (data: () => unknown): SimulatorOptions => ({
  operations: { get_log_list: { method: 'GET', handle: () => ({ data: data() }) } },
})
const cells = () =>
  [...document.querySelectorAll('tbody tr')].map((row) => [...row.children].map(({ textContent }) => textContent))
const contents = () => cells().map((row) => row[2])

const LINES = [
  '2026-03-01 08:15:04 sys:"said "hi" <b>twice</b>"',
  '2026-03-01 08:15:03 net:"wan is up"',
  'half a line',
  '',
  '2026-03-01 08:15:02 system:"started"',
  '2026-03-01 08:15:01 kern:"booting"',
]

test('shows every line as text, filters by type and searches', async () => {
  await renderConnected(
    <SystemLogViewer />,
    logging(() => LINES.join('\r\n')),
  )
  expect(cells()).toEqual([
    ['2026-03-01 08:15:04', 'System', 'said "hi" <b>twice</b>'],
    ['2026-03-01 08:15:03', 'Network', 'wan is up'],
    ['–', 'Other', 'half a line'],
    ['2026-03-01 08:15:02', 'System', 'started'],
    ['2026-03-01 08:15:01', 'Other', 'kern: booting'],
  ])
  fireEvent.click(field('Other'))
  expect(contents()).toEqual(['half a line', 'kern: booting'])
  fill('Search', 'BOOT')
  expect(contents()).toEqual(['kern: booting'])
})

test('pages, and reads again on Refresh', async () => {
  const { sent } = await renderConnected(<SystemLogViewer />)
  expect(contents()).toHaveLength(50)
  expect(contents()[0]).toBe('admin logged in')
  await press('Next')
  expect(contents().at(-1)).toBe('system started')
  await press('Refresh')
  expect(sent('get_log_list')).toEqual(Array(2).fill({ method: 'GET', query: {} }))
})

test('downloads the chosen type as CSV, in which a formula stays text', async () => {
  const downloads = catchDownloads()
  await renderConnected(
    <SystemLogViewer />,
    logging(() => '=1+1\n+a\n-b\n\t@c\nd,"e"\n2026-03-01 08:15:03 net:"up"'),
  )
  fireEvent.click(field('Other'))
  await press('Download')
  expect(downloads[0].name).toBe('log-2026-03-01.csv')
  expect(
    Buffer.from(await downloads[0].content.arrayBuffer())
      .toString()
      .split('\r\n'),
  ).toEqual([
    '\ufeff"Date","Type","Content"',
    ...["'=1+1", "'+a", "'-b", "'\t@c", 'd,""e""'].map((text) => `"","Other","${text}"`),
    '',
  ])
})

test('downloads what the search has found, beyond the first page', async () => {
  const downloads = catchDownloads()
  const lines = Array.from({ length: 120 }, (_, index) => `2026-03-01 08:15:03 net:"${index % 2 ? 'up' : 'down'}"`)
  await renderConnected(
    <SystemLogViewer />,
    logging(() => lines.join('\n')),
  )
  fill('Search', 'UP')
  await press('Download')
  expect((await downloads[0].content.text()).split('\r\n').slice(1, -1)).toEqual(
    Array(60).fill('"2026-03-01 08:15:03","Network","up"'),
  )
})

test('turns over a log that ascends, but keeps the order around a clock change', async () => {
  let hours = [1, 2, 3]
  const { device } = await connect(
    logging(() => hours.map((hour) => `2026-03-01 0${hour}:00:00 sys:"${hour}"`).join('\n')),
  )
  const order = async () => (await device.read(systemLog)).map(({ text }) => text).join()
  expect(await order()).toBe('3,2,1')
  hours = [2, 1, 9, 8]
  expect(await order()).toBe('2,1,9,8')
})

test('an empty log is empty, and a reply without one is unsupported', async () => {
  let data: unknown = ''
  const { device } = await connect(logging(() => data))
  expect(await device.read(systemLog)).toEqual([])
  data = undefined
  await expect(device.read(systemLog)).rejects.toMatchObject({ kind: 'unsupported' })
})

test('no line is dropped, whatever it holds', async () => {
  let lines: string[] = []
  const { device } = await connect(logging(() => lines.join('\n')))
  const line = fc
    .tuple(fc.constantFrom('x', '2026-03-01 08:15:03 net:"'), fc.string({ unit: 'grapheme' }))
    .map((parts) => parts.join(''))
  const property = fc.asyncProperty(fc.array(line), async (generated) => {
    lines = generated
    expect(await device.read(systemLog)).toHaveLength(lines.length)
  })
  await fc.assert(property, { seed: 4 })
})

// At this size, quadratic work would not end within the test's time limit.
test('shows and searches 50,000 lines, one of them huge', async () => {
  const lines = Array.from({ length: 49_999 }, (_, index) => `2026-03-01 08:15:03 net:"event ${index}."`)
  lines.push(`2026-03-01 08:15:03 net:"${'" '.repeat(500_000)}x`)
  await renderConnected(
    <SystemLogViewer />,
    logging(() => lines.join('\n')),
  )
  expect(screen.getByText('Page 1 of 1000')).toBeTruthy()
  fill('Search', 'event 49998.')
  expect(contents()).toEqual(['event 49998.'])
})
