import { render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt, ROOT } from '../../../test/openwrt'
import { wait } from '../../../test/render'
import { DeviceProvider } from '../../index'
import { systemInfo } from '../../model/system'
import { systemLog } from './model'
import { SystemLogViewer } from './system-log-viewer'

// The virtual router logs a line at its start, and then one at this interval.
const LINE_SECONDS = 600

test.each([
  [2000, false],
  [2001, true],
])('an OpenWrt log of %i lines says that it was cut: %s', async (lines, cut) => {
  const { device } = await connectOpenwrt()
  const { uptimeSeconds = 0 } = await settle(device.read(systemInfo))
  vi.setSystemTime(Date.now() + ((lines - 0.5) * LINE_SECONDS - uptimeSeconds) * 1000)
  await settle(device.signIn(ROOT))
  render(
    <DeviceProvider device={device}>
      <SystemLogViewer />
    </DeviceProvider>,
  )
  await wait(1000)
  expect(device.state(systemLog).value).toHaveLength(2000)
  expect(!!screen.queryByText(/^At most 2,?000 lines/)).toBe(cut)
})
