import { fireEvent, screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect, settle } from '../../../test/connect'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { validate } from '../../model/schema'
import { type PortForward, portForwards } from './model'
import { PortForwardSettings } from './port-forward-settings'

const web = { ...portForwards.blank, name: 'web', externalPort: '8000-8100', internalAddress: '192.168.1.102' }

const problemsOf = (rule: Partial<PortForward>, other: Partial<PortForward> = { enabled: false }) =>
  validate(
    portForwards,
    { ...web, name: 'new', ...rule },
    { others: [{ ...web, id: 'web', ...other }], related: { address: '192.168.1.1', netmask: '255.255.255.0' } },
  ).problems

async function add(name: string, port: string) {
  await press('Add rule')
  fill('Name', name)
  fill('External port', port)
  fill('Internal IP', '192.168.1.102')
  await press('Save')
}

async function toggle(name: string) {
  fireEvent.click(screen.getByRole('switch', { name: `State: ${name}` }))
  await wait()
}

test('adds, disables, renames and deletes a rule', async () => {
  const { sent } = await renderConnected(<PortForwardSettings />)
  await add(' web ', '８０００－８１００')
  expect(screen.getAllByRole('cell').map((cell) => cell.textContent)).toEqual([
    '',
    'web',
    'TCP+UDP',
    'WAN 8000-8100',
    'LAN 192.168.1.102',
    '8000-8100',
    '',
  ])
  await toggle('web')
  await press('Edit: web')
  fill('Name', 'nas')
  fill('Protocol', 'udp')
  fill('External zone', 'vpn')
  fill('Internal port', '80')
  await press('Save')
  await press('Delete: nas')
  await press('Delete')
  expect(screen.queryByRole('table')).toBeNull()

  const rule = {
    name: 'web',
    enabled: '1',
    proto: 'tcp+udp',
    src: 'wan',
    src_dport: '8000:8100',
    dest: 'lan',
    dest_ip: '192.168.1.102',
    dest_port: '',
  }
  expect(sent('set_redirect_dnat')).toEqual(
    [
      rule,
      { ...rule, enabled: '0' },
      { ...rule, enabled: '0', name: 'nas', proto: 'udp', src: 'vpn', dest_port: '80' },
      { name: 'web', name_delete: '1' },
      { name: 'nas', name_delete: '1' },
    ].map((body) => ({ method: 'POST', query: {}, body })),
  )
})

test('offers the zones of the router and its terminals', async () => {
  await renderConnected(<PortForwardSettings />)
  await press('Add rule')
  const zones = within(field('Internal zone')).getAllByRole('option')
  expect(zones.map((option) => option.textContent)).toEqual(['WAN', 'LAN', 'vpn'])
  expect(field('Internal IP').list?.querySelector('[label=nas]')?.getAttribute('value')).toBe('192.168.1.102')
})

test('names the rule in the way, in the dialog and when a switch is turned on', async () => {
  const { sent } = await renderConnected(<PortForwardSettings />)
  const overlap = 'The external port overlaps with the enabled rule "web".'
  await add('web', '8000-8100')
  await add('camera', '8100')
  expect(messageOf('External port')).toBe(overlap)

  fireEvent.click(field('Enable'))
  await press('Save')
  await toggle('camera')
  expect(screen.getByRole('alert').textContent).toContain(overlap)
  expect(sent('set_redirect_dnat')).toHaveLength(2)

  await toggle('web')
  await toggle('camera')
  expect(field('State: camera').checked).toBe(true)
})

test.each<[Partial<PortForward>, Partial<PortForward>, boolean]>([
  [{ externalPort: '7999' }, {}, false],
  [{ externalPort: '8000' }, {}, true],
  [{ externalPort: '8100:9000' }, {}, true],
  [{ externalPort: '8101' }, {}, false],
  [{ externalPort: '1-65535' }, {}, true],
  [{ externalPort: '22' }, { externalPort: '' }, true],
  [{ protocol: 'tcp' }, {}, true],
  [{ protocol: 'udp' }, { protocol: 'udp' }, true],
  [{ protocol: 'tcp' }, { protocol: 'udp' }, false],
  [{ externalZone: 'vpn' }, {}, false],
  [{ enabled: false }, {}, false],
  [{}, { enabled: false }, false],
])('%j beside %j overlaps: %s', (rule, other, overlaps) => {
  expect(problemsOf(rule, other)).toEqual(overlaps ? { externalPort: { code: 'overlap', name: 'web' } } : {})
})

test.each([
  ['name', '', 'required'],
  ['name', 'web', 'duplicate'],
  ['externalPort', '', 'required'],
  ['externalPort', '0', 'port'],
  ['externalPort', '1', undefined],
  ['externalPort', '65535', undefined],
  ['externalPort', '65536', 'port'],
  ['externalPort', '90-80', 'rangeOrder'],
  ['internalPort', '0', 'port'],
  ['internalPort', '65535', undefined],
  ['internalPort', '65536', 'port'],
  ['internalAddress', '', 'required'],
  ['internalAddress', '192.168.1.0', 'hostAddress'],
  ['internalAddress', '192.168.1.255', 'hostAddress'],
  ['internalAddress', '10.0.0.255', undefined],
] as const)('%s of "%s" gives %s', (name, input, code) => {
  expect(problemsOf({ [name]: input })[name]?.code).toBe(code)
})

test('a zone that the router does not list is refused', async () => {
  const { device } = await connect()
  await expect(settle(device.add(portForwards, { ...web, externalZone: 'moon' }))).rejects.toMatchObject({
    problems: { externalZone: { code: 'choice' } },
  })
})
