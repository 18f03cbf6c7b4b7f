import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect } from '../../../test/connect'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import type { LinkProps } from '../../host/host'
import { natAcceleration, qosRules, qosSwitch } from './model'
import { NatAccelerationSettings } from './nat-acceleration-settings'
import { QosSettings } from './qos-settings'

const Link = ({ to, children }: LinkProps) => <a href={to}>{children}</a>

test('adds, edits and deletes a rule', async () => {
  const { sent } = await renderConnected(<QosSettings />)
  await press('Add rule')
  fill('IP address or range', '192.168.1.10-20')
  fill('Upload', '128')
  fill('Download', '2048')
  await press('Save')
  expect(screen.getByText('↑ 128 KB/s').nextSibling?.textContent).toMatch(/^↓\s2048\sKB\/s$/)
  await press(/^Edit/)
  fill('Description', ' Guests ')
  await press('Save')
  await press(/^Delete:/)
  await press('Delete')

  const rule = {
    name: expect.stringMatching(/^rule\d+$/),
    target: '192.168.1.10-192.168.1.20',
    upload: '128',
    download: '2048',
  }
  expect(sent('set_qos')).toEqual(
    [
      { ...rule, comment: '' },
      { ...rule, comment: 'Guests' },
      { name: expect.stringMatching(/^rule\d+$/), name_delete: '1' },
    ].map((body) => ({ method: 'POST', query: {}, body })),
  )
})

test('takes 32 rules and no more', async () => {
  const { device, sent } = await connect()
  const add = (octet: number) =>
    device.add(qosRules, { target: `192.168.1.${octet}`, uploadKilobytesPerSecond: 1, downloadKilobytesPerSecond: 1 })
  for (let octet = 1; octet <= 32; octet++) await add(octet)
  await expect(add(33)).rejects.toMatchObject({ kind: 'invalid', problems: { rows: { code: 'full' } } })
  expect(sent('set_qos')).toHaveLength(32)
})

test.each([
  { Screen: QosSettings, op: 'set_qos_status', wire: 'qos_enabled', other: natAcceleration, to: '/network/nat' },
  { Screen: NatAccelerationSettings, op: 'set_nat_acceleration', wire: 'status', other: qosSwitch, to: '/network/qos' },
])('$op is sent at once, but not while the other switch is on', async ({ Screen, op, wire, other, to }) => {
  const { device, sent } = await renderConnected(<Screen />, { host: { Link } })
  for (const enabled of [true, false]) {
    fireEvent.click(field('Enable'))
    await wait()
    expect(field('Enable').checked).toBe(enabled)
  }
  expect(sent(op)).toEqual(['1', '0'].map((value) => ({ method: 'POST', query: {}, body: { [wire]: value } })))

  const switched = device.update(other, { enabled: true })
  await wait()
  await switched
  expect(field('Enable').disabled).toBe(true)
  expect(messageOf('Enable')).toContain('QoS and NAT acceleration cannot both be on.')
  expect(screen.getByRole('link').getAttribute('href')).toBe(to)
})

test.each([
  [qosSwitch, natAcceleration],
  [natAcceleration, qosSwitch],
])('the model refuses the second switch without a screen (%#)', async (first, second) => {
  const { device } = await connect()
  await device.update(first, { enabled: true })
  await expect(device.update(second, { enabled: true })).rejects.toMatchObject({
    kind: 'invalid',
    problems: { enabled: { code: 'excluded' } },
  })
  await device.update(first, { enabled: false })
  expect(await device.update(second, { enabled: true })).toEqual({ enabled: true })
})

test('says why, if the other switch went on elsewhere since the page was read', async () => {
  const { device, simulator } = await renderConnected(<QosSettings />)
  await device.update(natAcceleration, { enabled: false })
  await wait()
  const token = simulator.requests.at(-1)?.token
  const body = new URLSearchParams({ status: '1' })
  await simulator.fetch(`/cgi-bin/webapi?op=set_nat_acceleration&access_token=${token}`, { method: 'POST', body })
  fireEvent.click(field('Enable'))
  await wait()
  expect(screen.getByRole('alert').textContent).toMatch(/^QoS and NAT acceleration/)
})
