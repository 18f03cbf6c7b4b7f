import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected } from '../../../test/render'
import { validate } from '../../model/schema'
import { DomainFilterSettings } from './domain-filter-settings'
import { domainFilter } from './model'

const problemOf = (domains: string) => validate(domainFilter, { domains }).problems.domains
const sites = (count: number) => Array.from({ length: count }, (_, index) => `site${index}.example`).join('\n')
const nameOf = (length: number) => `${'a'.repeat(49)}.`.repeat(5) + 'b'.repeat(length - 250)

test('switches the filter on, and says what it cannot do', async () => {
  const { sent } = await renderConnected(<DomainFilterSettings />)
  expect(screen.getByText(/does not work for HTTPS sites/)).toBeTruthy()
  fireEvent.click(field('Enable'))
  fill('Sites', 'ads.example\n192.0.2.1')
  await press('Save')
  expect(messageOf('Sites')).toBe('Line 2: Domain format error')
  fill('Sites', 'ads.example')
  await press('Save')
  expect(sent('set_url_filter')).toEqual([{ method: 'POST', query: {}, body: { enabled: '1', urls: ['ads.example'] } }])
})

test('takes at most 5,000 lines', () => {
  expect(problemOf(sites(5000))).toBeUndefined()
  expect(problemOf(sites(5001))).toEqual({ code: 'tooManyLines', max: 5000 })
})

test('takes labels of 63 characters and names of 255', () => {
  expect([`${'a'.repeat(63)}.example`, nameOf(255)].map(problemOf)).toEqual([undefined, undefined])
  for (const name of [`${'a'.repeat(64)}.example`, nameOf(256)]) expect(problemOf(name)?.code).toBe('domain')
})

test('says how many lines of a published list it skips, and why', async () => {
  const { sent } = await renderConnected(<DomainFilterSettings />)
  fill('Sites', '! Ads\n||ads.example^\nshop.example##.banner\n@@||good.example^')
  expect(screen.getByText('Skipped lines that block no whole site: 2, the first at line 3.')).toBeTruthy()
  await press('Save')
  expect(sent('set_url_filter')[0]?.body).toMatchObject({ urls: ['ads.example'] })
  expect(screen.queryByText(/Skipped/)).toBeNull()
})
