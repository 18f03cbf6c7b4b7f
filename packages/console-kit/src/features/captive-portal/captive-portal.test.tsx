import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected } from '../../../test/render'
import { validate } from '../../model/schema'
import { CaptivePortalSettings } from './captive-portal-settings'
import { captivePortal } from './model'

test.each([
  ['checkIntervalSeconds', 60, 120],
  ['clientTimeoutMinutes', 5, 100],
  ['port', 1, 65535],
  ['sslPort', 1, 65535],
] as const)('%s goes from %i to %i', (name, min, max) => {
  const accepts = (value: number) => !validate(captivePortal, { ssl: true, [name]: value }).problems[name]
  expect([min - 1, min, max, max + 1].map(accepts)).toEqual([false, true, true, false])
})

test('saves every field', async () => {
  const { sent } = await renderConnected(<CaptivePortalSettings />)
  expect(screen.queryByLabelText('SSL port')).toBeNull()
  fireEvent.click(field('Enable'))
  fireEvent.click(field('SSL'))
  fill('Gateway ID', 'cafe')
  fill('Health check interval', '１２０')
  fill('Client timeout', '100')
  fill('Authentication server', 'auth.example.com')
  fill('Port', '8080')
  fill('Path', '/login/')
  fill('SSL port', '8443')
  fill('External whitelist', 'https://Pay.example.com/x\r\n203.0.113.5; 198.51.100.0/24\n\n163.example')
  fill('MAC whitelist', '02-00-5e-00-53-01\n0200.5E00.5301')
  await press('Save')
  expect(sent('set_certification').map(({ body }) => body)).toEqual([
    {
      enabled: '1',
      gateway_id: 'cafe',
      check_interval: '120',
      client_timeout: '100',
      server: 'auth.example.com',
      port: '8080',
      path: '/login/',
      ssl: '1',
      ssl_port: '8443',
      whitelist: ['pay.example.com', '203.0.113.5', '198.51.100.0/24', '163.example'],
      mac_whitelist: ['02:00:5E:00:53:01'],
    },
  ])
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('names each problem, with its line in a list', async () => {
  await renderConnected(<CaptivePortalSettings />)
  fireEvent.click(field('Enable'))
  fill('Path', 'login')
  fill('External whitelist', 'example.com\n203.0.113.0/33')
  fill('MAC whitelist', '\n\n02:00')
  await press('Save')
  expect(['Authentication server', 'Path', 'External whitelist', 'MAC whitelist'].map(messageOf)).toEqual([
    'This field cannot be empty.',
    'Start with "/".',
    'Line 2: Enter a prefix from 0 to 32 after "/".',
    'Line 3: MAC format error',
  ])
})
