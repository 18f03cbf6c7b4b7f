import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, fill, messageOf, press, wait } from '../../../test/render'
import { renderConnected } from '../../testing'
import { natAcceleration } from '../qos/model'
import { SqmSettings, smartQueue, smartQueueStatus, sqmFeature } from './index'

const features = [sqmFeature]
const SPEEDS = { enabled: true, downloadMegabitsPerSecond: 90, uploadMegabitsPerSecond: 0.85 }
const EXCLUDED = { problems: { enabled: { code: 'excluded' } } }

test.each([
  ['pppoe-vlan', 'pppoe-wan'],
  ['modem-only', 'wwan0'],
] as const)(
  'on %s, the queue lies on %s, and it and NAT acceleration exclude each other',
  async (configuration, name) => {
    const { device, changes } = await connectOpenwrt({ features, packages: ['sqm-scripts'], configuration })
    await settle(device.update(smartQueue, SPEEDS))
    expect(changes()).toEqual(
      expect.arrayContaining(
        [`interface=${name}`, 'download=90000', 'upload=850'].map((line) => `sqm.console_sqm.${line}`),
      ),
    )
    expect(await settle(device.read(smartQueueStatus))).toEqual({ isInForce: true })
    await expect(settle(device.update(natAcceleration, { enabled: true }))).rejects.toMatchObject(EXCLUDED)

    await settle(device.update(smartQueue, { enabled: false }))
    await settle(device.update(natAcceleration, { enabled: true }))
    await expect(settle(device.update(smartQueue, SPEEDS))).rejects.toMatchObject(EXCLUDED)
  },
)

test('the page takes a decimal comma, and says when another uplink has taken over', async () => {
  const { simulator } = await renderConnected(<SqmSettings />, {
    backend: 'openwrt',
    features,
    simulator: { packages: ['sqm-scripts'] },
  })
  await wait(1000)
  fireEvent.click(field('Enable'))
  fill('Download', '1,000')
  fill('Upload', '0,85')
  await press('Save')
  expect(messageOf('Download')).toMatch(/0\.1/)
  fill('Download', '90')
  await press('Save')
  await wait(15_000)
  expect(simulator.files['/etc/config/sqm']).toContain("upload '850'")
  expect(screen.getByText('On')).toBeTruthy()
  simulator.setUplink({ cable: false })
  await wait(6000)
  expect(screen.getByText('Not in force')).toBeTruthy()
})
