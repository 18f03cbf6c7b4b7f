import { render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fakeClock } from '../../../test/connect'
import { catchDownloads } from '../../../test/files'
import { fill, press } from '../../../test/render'
import { TextLog } from './text-log'

const shown = () => screen.getByRole('log').textContent.split('\n')

test('pages, searches from the first page, and downloads what was found', async () => {
  fakeClock()
  const downloads = catchDownloads()
  const lines = Array.from({ length: 120 }, (_, index) => `${index} ${index % 2 ? 'Up' : 'down'}`)
  render(<TextLog label="Log" name="vpn" text={`${lines.join('\r\n')}\r\n`} />)
  expect(shown()).toEqual(lines.slice(0, 50))
  await press('Next')
  await press('Next')
  expect(shown()).toEqual(lines.slice(100))

  fill('Search', ' uP')
  expect(shown().slice(0, 2)).toEqual(['1 Up', '3 Up'])
  await press('Download')
  expect(downloads[0].name).toBe('vpn.log')
  expect((await downloads[0].content.text()).split('\n')).toEqual(lines.filter((_, index) => index % 2))

  fill('Search', 'sideways')
  expect(shown()).toEqual(['Nothing matches your search.'])
})
