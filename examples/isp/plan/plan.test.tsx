import { createDevice, DeviceProvider, withDrivers } from '@router/console-kit'
import { webapi } from '@router/console-kit/webapi'
import { render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { simulateRouter } from '../../../packages/console/src/wire/simulated-router'
import { fakeClock } from '../../../packages/console-kit/test/connect'
import { field, fill, press, wait } from '../../../packages/console-kit/test/render'
import { drivers } from './drivers'
import { PlanPage } from './plan-page'
import simulate from './simulator'

test('shows the plan, saves its alert over REST, and ends the sign-in when the token has expired', async () => {
  fakeClock()
  const router = simulateRouter({ backend: 'webapi', apis: [{ paths: ['/api'], simulate }] })
  const fetch = vi.fn(router.fetch)
  vi.stubGlobal('fetch', fetch)
  const device = createDevice({ backend: withDrivers(webapi({ url: '/cgi-bin', fetch: router.fetch }), drivers) })
  await device.signIn({ username: 'admin', password: 'admin' })
  render(
    <DeviceProvider device={device}>
      <PlanPage />
    </DeviceProvider>,
  )
  await wait()
  expect(screen.getByRole('region', { name: 'My plan' }).textContent).toMatch(/5G 200.*200 GB.*74 GB/)
  expect(screen.getByRole('meter').getAttribute('aria-valuenow')).toBe('37')

  const savedAlerts = () =>
    fetch.mock.calls.flatMap(([, { method, body }]) => (method === 'PUT' ? JSON.parse(body).alert : []))
  fill('When I have used', '90')
  await press('Save')
  await wait(500)
  expect(savedAlerts()).toEqual([{ enabled: true, percent: 90 }])
  expect(field('When I have used').value).toBe('90')

  router.expireTokens()
  fill('When I have used', '95')
  await press('Save')
  expect(device.session.get()).toBe('expired')
  expect(savedAlerts()).toHaveLength(1)
})
