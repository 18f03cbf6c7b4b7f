import { wifi2 } from '@router/console-kit'
import { render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fakeClock } from '../../packages/console-kit/test/connect'
import { fill, press, wait } from '../../packages/console-kit/test/render'
import { Fleet } from './fleet'
import { createSites } from './sites'

test('staggers fifty routers, shows the failing ones, and edits one', async () => {
  fakeClock()
  const sites = createSites(50)
  const polled = () =>
    sites.filter(({ simulator }) => simulator.requests.some(({ operation }) => operation === 'get_system_status'))
      .length
  render(<Fleet sites={sites} />)
  await wait(5000)
  expect(polled()).toBe(26)
  await wait(5000)
  expect(['online', 'unreachable', 'malformed'].map((state) => screen.getAllByText(state).length)).toEqual([44, 4, 2])

  await press('Open Site 2')
  fill('Channel', '6')
  await press('Save')
  expect(await Promise.all([0, 1].map(async (index) => (await sites[index].device.read(wifi2)).channel))).toEqual([
    0, 6,
  ])
})
