import { fireEvent, render, screen } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import { fakeClock } from '../../../test/connect'
import { field, fill, messageOf, press, wait } from '../../../test/render'
import { DeviceError } from '../../device/device-error'
import type { Host } from '../../host/host'
import { KitProvider } from '../../kit-provider'
import { parseRequiredText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Collection, Row } from '../../model/resource'
import { TextField } from '../fields/text-field'
import { RuleList } from './rule-list'

interface Rule {
  enabled: boolean
  name: string
}

const schema: Collection<Rule> = {
  kind: 'collection',
  id: 'sample',
  maxRows: 3,
  blank: { enabled: true, name: '' },
  rules: ({ enabled }, { others }) => ({
    name: (input) =>
      enabled && others?.some((other) => other.enabled && other.name === input)
        ? refuse('duplicate')
        : parseRequiredText(input),
  }),
}

const WEB = { id: 'a', enabled: true, name: 'Web' }

beforeEach(fakeClock)

function show(rows: Row<Rule>[], host?: Host) {
  const handlers = { onAdd: vi.fn(), onUpdate: vi.fn(), onRemove: vi.fn() }
  const content = (value: Row<Rule>[]) => (
    <KitProvider host={host}>
      <RuleList<Rule, unknown>
        title="Rules"
        list={{ schema, value, ...handlers }}
        describe={({ id }) => id}
        columns={[['Title', ({ name }) => name]]}
      >
        {(form) => <TextField {...form.field('name')} label="Name" />}
      </RuleList>
    </KitProvider>
  )
  const { unmount, rerender } = render(content(rows))
  return { ...handlers, unmount, update: (value: Row<Rule>[]) => rerender(content(value)) }
}

test('an empty list offers the first rule, and adds it once it is valid', async () => {
  const { onAdd } = show([])
  await press('Add rule')
  await press('Save')
  expect(messageOf('Name')).toBe('This field cannot be empty.')
  fill('Name', ' Web ')
  await press('Save')
  expect(onAdd.mock.calls).toEqual([[{ enabled: true, name: 'Web' }, expect.anything()]])
  expect(screen.queryByRole('dialog')).toBeNull()
  expect(screen.getByRole('status').textContent).toBe('Operation succeeded')
})

test('Cancel forgets an edit, and Save sends only the change', async () => {
  const { onUpdate } = show([WEB], { drafts: new Map() })
  await press('Edit: a')
  fill('Name', 'Mail')
  await press('Cancel')
  await press('Edit: a')
  expect(field('Name').value).toBe('Web')
  fill('Name', 'Shop')
  await press('Save')
  expect(onUpdate.mock.calls).toEqual([[WEB, { name: 'Shop' }, expect.anything()]])
})

test('deleting asks first, naming the rule', async () => {
  const { onRemove } = show([WEB])
  await press('Delete: a')
  expect(screen.getByRole('dialog').textContent).toContain('Delete "a"?')
  expect(onRemove).not.toHaveBeenCalled()
  await press('Delete')
  expect(onRemove.mock.calls).toEqual([[WEB]])
})

test('a switch that is refused as invalid opens the rule with the cause', async () => {
  const twin = { id: 'b', enabled: false, name: 'Web' }
  const { onUpdate } = show([WEB, twin])
  onUpdate.mockRejectedValueOnce(new DeviceError('invalid', { problems: { name: { code: 'duplicate' } } }))
  fireEvent.click(field('State: b'))
  await wait()
  expect(messageOf('Name')).toBe('This is already in the list.')
  fill('Name', 'Mail')
  await press('Save')
  expect(onUpdate).toHaveBeenLastCalledWith(twin, { enabled: true, name: 'Mail' }, expect.anything())
})

test('a switch that fails for another reason stays as it was, and says so', async () => {
  const { onUpdate } = show([WEB])
  onUpdate.mockRejectedValueOnce(new DeviceError('unreachable'))
  fireEvent.click(field('State: a'))
  await wait()
  expect(field('State: a').checked).toBe(true)
  expect(screen.getByRole('alert').textContent).toContain('Router network error')
  expect(screen.queryByRole('dialog')).toBeNull()
})

test('the dialog keeps its typing when its rule is deleted elsewhere', async () => {
  const { update } = show([WEB])
  await press('Edit: a')
  fill('Name', 'Mail')
  update([])
  expect(field('Name').value).toBe('Mail')
})

test('a list that has filled up meanwhile names its limit in the dialog', async () => {
  const { onAdd } = show([])
  onAdd.mockRejectedValueOnce(new DeviceError('invalid', { problems: { rows: { code: 'full' } } }))
  await press('Add rule')
  fill('Name', 'Web')
  await press('Save')
  expect(screen.getByRole('alert').textContent).toContain('The list is full: at most 3 rules.')
})

test('a full list names its limit', () => {
  show(['a', 'b', 'c'].map((id) => ({ ...WEB, id })))
  expect(screen.getByText('Add rule').hasAttribute('disabled')).toBe(true)
  expect(screen.getByText('The list is full: at most 3 rules.')).toBeTruthy()
})

test.each([
  ['host', WEB, { readOnly: true }],
  ['row', { ...WEB, readOnly: true }, {}],
])('a read-only %s offers no change', (_, row, host) => {
  show([row], host)
  expect(field('State: a').disabled).toBe(true)
  expect(screen.queryByRole('button', { name: /Edit|Delete/ })).toBeNull()
})

test('a stored draft reopens its own rule, and no other', async () => {
  const host = { drafts: new Map() }
  const first = show([WEB], host)
  await press('Edit: a')
  fill('Name', 'Mail')
  first.unmount()
  const second = show([WEB], host)
  expect(field('Name').value).toBe('Mail')
  second.unmount()

  show([{ ...WEB, id: 'b' }], host)
  expect(screen.queryByRole('dialog')).toBeNull()
  await press('Edit: b')
  expect(field('Name').value).toBe('Web')
})
