import { createSimulator } from '@router/simulator'
import { fireEvent, render, screen, within } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { fakeClock, settle } from '../../../test/connect'
import { connectOpenwrt, ROOT } from '../../../test/openwrt'
import { field, fill, messageOf, press, wait } from '../../../test/render'
import { refusalOf } from '../../../test/routers'
import { createDevice, DeviceProvider } from '../../index'
import { webapi } from '../../webapi'
import { DataUsage, UsageWarning, usageCorrection, usageCounts, usageFeature, usagePlan } from './index'

async function connect(options = {}) {
  const router = await connectOpenwrt({ features: [usageFeature], packages: ['console-nftables', 'usage'], ...options })
  async function travel(moment) {
    vi.setSystemTime(new Date(moment))
    await settle(router.device.signIn(ROOT))
  }
  await travel('2027-02-10T12:00Z')
  return { ...router, travel }
}

async function show(device, content) {
  const view = render(<DeviceProvider device={device}>{content}</DeviceProvider>)
  await wait(1000)
  return view
}

async function save(form) {
  fireEvent.click(within(screen.getByRole('region', { name: form })).getByRole('button', { name: 'Save' }))
  await wait()
}

test('a plan is saved, a correction that uses it up asks first, and the next period forgets it', async () => {
  const { device, changes, travel, simulator } = await connect()
  const view = await show(device, <DataUsage />)
  expect(field('Connection').selectedOptions[0].text).toBe('3G/4G/5G (wwan)')
  expect(document.querySelectorAll('[title^="2027-"]')).toHaveLength(31)
  fireEvent.click(field('Hour'))
  expect(document.querySelectorAll('[title*=":00: "]')).toHaveLength(24)

  fireEvent.click(field('Block when used up'))
  await save('Data plan')
  expect(messageOf('Allowance')).toBe('Enter a number such as 20 or 0.5.')
  fill('Allowance', ' 40,5')
  fill('First day of the period', '31')
  await save('Data plan')
  await wait(8000)
  expect(changes().map((line) => line.replace('firewall.console_usage', ''))).toEqual([
    '=console_usage',
    '.uplink=wwan',
    '.start_day=31',
    '.allowance=40.5',
    '.cut_off=1',
  ])
  expect(screen.getByRole('heading', { name: 'Billing period: January 31 – February 27' })).toBeTruthy()

  fireEvent.input(screen.getByRole('textbox', { name: 'Used' }), { target: { value: '41' } })
  await save('Correction')
  await press('Block now')
  await wait(8000)
  expect(screen.getByRole('alert').textContent).toBe(
    '41 GB of 40.5 GB used. The connection is blocked until February 28.',
  )
  expect(simulator.unusedGrants().filter((grant) => /usage|vnstat/.test(grant))).toEqual([])

  view.unmount()
  await travel('2027-02-28T00:10Z')
  expect(await settle(device.read(usageCorrection))).toEqual({ usedGigabytes: '' })
  expect((await settle(device.read(usageCounts))).period).toMatchObject({ nextStart: '2027-03-31', isCutOff: false })
})

test('Home says nothing until the allowance will not last', async () => {
  const { device } = await connect()
  const { container } = await show(device, <UsageWarning />)
  for (const [allowanceGigabytes, text] of [
    ['100', /^$/],
    ['15', /^[\d.]+ GB of 15 GB used\. At this rate it will not last until March 1\.$/],
    ['5', /^[\d.]+ GB of 5 GB used\. $/],
    ['', /^$/],
  ]) {
    device.update(usagePlan, { allowanceGigabytes })
    await wait(8000)
    expect(container.textContent).toMatch(text)
  }
})

test('refuses what is no plan, and a router without vnstat reports no counts', async () => {
  const { device, simulator } = await connect()
  for (const allowanceGigabytes of ['0', '1,000', '-1', '5 GB'])
    expect(await refusalOf(device.update(usagePlan, { allowanceGigabytes }))).toEqual(['gigabytes'])
  expect(await refusalOf(device.update(usagePlan, { uplink: 'lan', startDay: 32 }))).toEqual(['choice', 'range'])
  delete simulator.files['/usr/sbin/vnstatd']
  await expect(settle(device.read(usageCounts))).rejects.toMatchObject({ kind: 'unsupported' })
})

test("webapi shows the device's days, oldest first, and no plan", async () => {
  fakeClock()
  const { fetch } = createSimulator()
  const device = createDevice({ backend: webapi({ url: '/cgi-bin/webapi', fetch, features: [usageFeature] }) })
  await settle(device.signIn({ username: 'admin', password: 'admin' }))
  await show(device, <DataUsage />)
  const bars = () => [...document.querySelectorAll('[title]')].map((bar) => bar.title)
  const before = bars()
  expect(before).toHaveLength(7)
  expect(before).toEqual(before.toSorted())
  expect(screen.queryByText('Data plan')).toBeNull()

  vi.setSystemTime(Date.now() + 120_000)
  await press('Refresh')
  await wait(1000)
  expect(bars()).not.toEqual(before)
})
