import { wifi2 } from '@router/console-kit'
import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fakeClock } from '../../packages/console-kit/test/connect'
import { fill, press, wait } from '../../packages/console-kit/test/render'
import { Fleet } from './fleet'
import { createSites } from './sites'

const states = () => ['online', 'unreachable', 'malformed'].map((state) => screen.getAllByText(state).length)

test('staggers fifty routers, shows the failing ones until they recover, and edits one', async () => {
  fakeClock()
  const sites = createSites(50)
  const polled = () =>
    sites.filter(({ simulator }) => simulator.requests.some(({ operation }) => operation === 'get_system_status'))
      .length
  render(<Fleet sites={sites} />)
  await wait(5000)
  expect(polled()).toBe(23)
  await wait(5000)
  expect(states()).toEqual([44, 4, 2])

  sites[11].simulator.faults = {}
  sites[0].simulator.expireTokens()
  await wait(11_000)
  expect(states()).toEqual([45, 3, 2])

  fireEvent.click(screen.getByLabelText('Open Site 2'))
  await wait()
  fill('Channel', '6')
  await press('Save')
  expect(await Promise.all([0, 1].map(async (index) => (await sites[index].device.read(wifi2)).channel))).toEqual([
    0, 6,
  ])
})
