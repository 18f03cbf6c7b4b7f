import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { wait } from '../../../test/render'
import { renderConnected } from '../../testing'
import { watchcatFeature } from '../watchcat/device'
import { lastActionIn, watchdog } from './model'
import { WatchdogSettings } from './watchdog-settings'

const fact = (label: string) => screen.getByText(label, { selector: 'dt' }).nextElementSibling?.textContent

const LOG = [
  'watchcat[9]: Could not reach 192.0.2.1 for "60" seconds. Restarting networking after reaching "300" seconds',
  'watchdog: timeout set to 30 s',
  'watchcat[9]: Restarting networking now by running: /etc/init.d/network restart',
]

test.each([
  [{}, 'On'],
  [{ backend: 'openwrt', features: [watchcatFeature], simulator: { packages: ['watchcat'] } }, /^On: acts after 5/],
])('with %j, it shows that it is armed and which hosts answer', async (options, armed) => {
  const { device, settle } = await renderConnected(<WatchdogSettings />, options as never)
  const hosts = { primaryHost: '192.0.2.1', secondaryHost: 'gone.invalid' }
  await settle(device.update(watchdog, { ...hosts, action: 'restart-network' }))
  await wait(10_000)
  expect(screen.getByText(armed)).toBeTruthy()
  expect([fact('192.0.2.1'), fact('gone.invalid'), fact('Last action in the log')]).toEqual([
    'Answers',
    'No answer',
    'None',
  ])
  await settle(device.update(watchdog, { action: 'none' }))
  await wait(1000)
  expect(screen.getByText('Off')).toBeTruthy()
})

test('a line that only announces an action is not the last action', () => {
  expect(lastActionIn(LOG.map((text) => ({ type: 'system', text })))?.text).toBe(LOG[2])
})
