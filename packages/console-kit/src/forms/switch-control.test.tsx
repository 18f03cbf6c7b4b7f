import type { SimulatorOptions } from '@router/simulator'
import { render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, press, renderConnected, wait } from '../../test/render'
import { aclRules, aclSwitch } from '../features/acl/model'
import { dhcpServer } from '../features/dhcp/model'
import { ipv6Network } from '../features/ipv6/model'
import { TtlSettings } from '../features/ttl/ttl-settings'
import { type Schema, validate } from '../model/schema'
import { InstantSwitch } from './instant-switch'
import { RuleList } from './rules/rule-list'
import { useCollection } from './rules/use-collection'
import { EnabledBadge } from './state-badges'

/** A router that keeps whatever it is sent in `held`. */
const holding = (read: string, write: string, held: object, reply: () => object = () => held): SimulatorOptions => ({
  operations: {
    [read]: { method: 'GET', handle: () => ({ data: reply() }) },
    [write]: { method: 'POST', handle: (_, fields) => void Object.assign(held, fields) },
  },
})

const shown = (label: string) => screen.getByLabelText<HTMLSelectElement>(label).selectedOptions[0]?.textContent

test('an unknown switch says so, and goes back as it came when another field is saved', async () => {
  const held = { ttl_enabled: 'auto', ttl_cnt: '64' }
  await renderConnected(<TtlSettings />, holding('get_ttl', 'set_ttl', held))
  expect(shown('Enable')).toBe('unknown')
  fill('Value', '65')
  await press('Save')
  expect(held).toMatchObject({ ttl_enabled: 'auto', ttl_cnt: '65' })
  expect(shown('Enable')).toBe('unknown')
})

test.each([
  [true, '1'],
  [false, '0'],
])('an unknown switch can be set to %s', async (on, word) => {
  const held = { ttl_enabled: 'auto', ttl_cnt: '64' }
  await renderConnected(<TtlSettings />, holding('get_ttl', 'set_ttl', held))
  fill('Enable', `${on}`)
  await press('Save')
  expect(held.ttl_enabled).toBe(word)
  expect(field('Enable').checked).toBe(on)
})

test('an unknown instant switch can be set off, even while it may not go on', async () => {
  const held = { acl_enabled: 'auto' }
  await renderConnected(
    <InstantSwitch settings={aclSwitch} label="ACL" blocked />,
    holding('get_acl_status', 'set_acl_status', held),
  )
  expect([shown('ACL'), field('ACL').disabled]).toEqual(['unknown', false])
  fill('ACL', 'false')
  await wait()
  expect(held.acl_enabled).toBe('0')
})

const Rules = () => (
  <RuleList list={useCollection(aclRules)} title="ACL" describe={({ id }) => id} columns={[]}>
    {() => null}
  </RuleList>
)

test('a rule whose state is unknown says so, and can be set off', async () => {
  const held = { name: 'rule1', enabled: 'auto' }
  await renderConnected(
    <Rules />,
    holding('get_acl_rule', 'set_acl_rule', held, () => [held]),
  )
  expect(shown('State: rule1')).toBe('unknown')
  fill('State: rule1', 'false')
  await wait()
  expect(held.enabled).toBe('0')
})

test('a badge does not call a missing state off', () => {
  expect(render(<EnabledBadge value={{}} />).container.textContent).toBe('unknown')
})

test.each<[Schema<object>, object, object]>([
  [dhcpServer, { extraOption: '' }, { extraOption: '6,192.0.2.53' }],
  [ipv6Network, { dns: '' }, { dns: '2001:db8::53' }],
])('a change under an unknown switch is kept: %#', (schema, stored, change) => {
  const { value } = validate(schema, { enabled: null, ...change }, {}, { enabled: null, ...stored })
  expect(value).toEqual({ enabled: null, ...change })
})
