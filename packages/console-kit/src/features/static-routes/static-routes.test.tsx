import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected } from '../../../test/render'
import { StaticRouteSettings } from './static-route-settings'

test('adds, edits and deletes a route', async () => {
  const { sent } = await renderConnected(<StaticRouteSettings />)
  await press('Add rule')
  fill('Interface', '4gwan')
  fill('Host or network IP', '198.51.100.0')
  await press('Save')
  await press(/^Edit/)
  fill('Gateway', '192.0.2.1')
  fill('Metric', '9999')
  await press('Save')
  await press(/^Delete:/)
  await press('Delete')

  const route = {
    name: expect.stringMatching(/^rule\d+$/),
    interface: '4gwan',
    target: '198.51.100.0',
    netmask: '255.255.255.0',
  }
  expect(sent('set_static_route')).toEqual(
    [
      { ...route, gateway: '', metric: '1' },
      { ...route, gateway: '192.0.2.1', metric: '9999' },
      { name: expect.stringMatching(/^rule\d+$/), name_delete: '1' },
    ].map((body) => ({ method: 'POST', query: {}, body })),
  )
})

test.each([
  ['full', ['LAN', 'WAN', '4gwan', '–']],
  ['no-modem', ['LAN', 'WAN', '–']],
] as const)('offers the interfaces of a %s router', async (profile, labels) => {
  await renderConnected(<StaticRouteSettings />, { profile })
  await press('Add rule')
  expect(
    [...screen.getByLabelText<HTMLSelectElement>('Interface').options].map((option) => option.textContent),
  ).toEqual(labels)
})

test('needs an interface, and names the network that a mask gives', async () => {
  const { sent } = await renderConnected(<StaticRouteSettings />)
  await press('Add rule')
  fill('Host or network IP', '198.51.100.7')
  await press('Save')
  expect(['Interface', 'Host or network IP'].map(messageOf)).toEqual([
    'This field cannot be empty.',
    'Enter 198.51.100.0, or the mask 255.255.255.255 for one host.',
  ])
  expect(sent('set_static_route')).toEqual([])
})

test('a target with a prefix sets the mask, in a new route and in an old one', async () => {
  const { sent } = await renderConnected(<StaticRouteSettings />)
  await press('Add rule')
  fill('Interface', 'lan')
  fill('Host or network IP', '10.8.0.0/16')
  expect([field('Subnet mask').value, field('Subnet mask').disabled]).toEqual(['255.255.0.0', true])
  await press('Save')
  await press(/^Edit/)
  fill('Host or network IP', '10.8.0.0/24')
  await press('Save')
  expect(sent('set_static_route').map(({ body }) => body)).toMatchObject([
    { target: '10.8.0.0', netmask: '255.255.0.0' },
    { target: '10.8.0.0', netmask: '255.255.255.0' },
  ])
})
