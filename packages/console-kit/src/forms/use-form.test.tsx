import { fireEvent, render, screen } from '@testing-library/react'
import { useLayoutEffect } from 'react'
import { expect, test, vi } from 'vitest'
import { fakeClock } from '../../test/connect'
import { field, fill, messageOf, press, wait } from '../../test/render'
import { DeviceError } from '../device/device-error'
import type { Host } from '../host/host'
import { KitProvider } from '../kit-provider'
import { integer, parseRequiredText } from '../model/parsers/text'
import type { Schema } from '../model/schema'
import { SecretField } from './fields/secret-field'
import { SwitchField } from './fields/switch-field'
import { NumberField, TextField } from './fields/text-field'
import { Form } from './form'
import { type FormOptions, useForm } from './use-form'

const STORED = { enabled: false, name: 'Shop', size: 5, key: 'old-key' }
type Value = typeof STORED
type Options = Partial<FormOptions<Value, unknown, unknown>>

const schema: Schema<Value> = {
  id: 'sample',
  secrets: ['key'],
  rules: ({ enabled }) => ({ name: parseRequiredText, size: integer(enabled ? 10 : 1, 99) }),
}

function Sample(options: Options) {
  const form = useForm({ schema, value: STORED, onSubmit() {}, ...options })
  return (
    <Form form={form}>
      <SwitchField {...form.field('enabled')} label="On" />
      <TextField {...form.field('name')} label="Name" />
      <NumberField {...form.field('size')} label="Size" />
      <SecretField {...form.field('key')} label="Key" />
    </Form>
  )
}

function show(options: Options = {}, host: Host = {}) {
  fakeClock()
  const onSubmit = vi.fn(options.onSubmit)
  const content = (more?: Options) => (
    <KitProvider host={host}>
      <Sample {...options} {...more} onSubmit={onSubmit} />
    </KitProvider>
  )
  const { unmount, rerender } = render(content())
  return { onSubmit, unmount, update: (more: Options) => rerender(content(more)) }
}

const draftsWith = (draft?: unknown) => new Map([['sample', draft]])

test('submits the clean value and the changes', async () => {
  const { onSubmit } = show()
  fill('Size', ' ４２ ')
  await press('Save')
  expect(onSubmit.mock.calls).toEqual([[{ ...STORED, size: 42 }, { size: 42 }, expect.anything()]])
  expect(screen.getByRole('status').textContent).toBe('Operation succeeded')
})

test('a double click on Save submits once', async () => {
  const { onSubmit } = show({ onSubmit: () => new Promise((resolve) => setTimeout(resolve, 1000)) })
  fill('Name', 'Office')
  await press('Save')
  await press('Save')
  fireEvent.submit(field('Name'))
  await wait(1000)
  expect(onSubmit).toHaveBeenCalledOnce()
})

test('a problem shows on blur, not while typing', () => {
  show()
  fill('Size', '100')
  expect(messageOf('Size')).toBe('1–99')
  fireEvent.focusOut(field('Size'))
  expect(messageOf('Size')).toBe('Enter a number from 1 to 99.')
})

/** The router refuses every size. `onProblem` is called before the browser could paint the message. */
function Refused({ onProblem }: { onProblem(focused: Element | null): void }) {
  const refusal = new DeviceError('invalid', { problems: { size: { code: 'invalid' } } })
  const form = useForm({ schema, value: STORED, onSubmit: () => Promise.reject(refusal) })
  const size = form.field('size')
  useLayoutEffect(() => size.problem && onProblem(document.activeElement))
  return (
    <Form form={form}>
      <NumberField {...size} label="Size" />
    </Form>
  )
}

test.each([
  ['the form', 'x'],
  ['the router', '6'],
])('a value that %s refuses has the focus as soon as it shows its problem', async (_, size) => {
  const onProblem = vi.fn()
  fakeClock()
  render(<Refused onProblem={onProblem} />)
  fill('Size', size)
  await press('Save')
  expect(onProblem.mock.calls[0]?.[0]).toBe(field('Size'))
})

test('Save focuses the first problem and submits nothing', async () => {
  const { onSubmit } = show()
  fill('Size', '100')
  fill('Name', ' ')
  await press('Save')
  expect(document.activeElement).toBe(field('Name'))
  expect(onSubmit).not.toHaveBeenCalled()
})

test('a problem in a field that is not on the form is named, until the next edit', async () => {
  const rules: Schema<Value>['rules'] = ({ enabled }) => ({ port: integer(enabled ? 10 : 1) }) as never
  const { onSubmit } = show({ schema: { id: 'sample', rules }, value: { ...STORED, port: 5 } as Value })
  fireEvent.click(field('On'))
  await press('Save')
  expect(screen.getByRole('alert').textContent).toBe('This value is not accepted.sample · port')
  expect(onSubmit).not.toHaveBeenCalled()
  fireEvent.click(field('On'))
  expect(screen.queryByRole('alert')).toBeNull()
})

test('the second click of a double click is ignored, even if the save is over by then', async () => {
  const { onSubmit } = show()
  for (const detail of [1, 2]) {
    fireEvent.click(screen.getByText('Save'), { detail })
    await wait()
  }
  expect(onSubmit).toHaveBeenCalledOnce()
})

test("a refusal shows at the router's field and keeps the typing", async () => {
  show({ onSubmit: () => Promise.reject(new DeviceError('not-saved', { problems: { name: { code: 'notKept' } } })) })
  fill('Name', 'Office')
  await press('Save')
  expect([field('Name').value, messageOf('Name')]).toEqual(['Office', 'The router kept another value here.'])
})

test('a new stored value moves only the untouched fields', () => {
  const { update } = show()
  fill('Name', 'Office')
  update({ value: { ...STORED, name: 'Polled', size: 7 } })
  expect([field('Name').value, field('Size').value]).toEqual(['Office', '7'])
})

test('a read-only host disables the fields and Save, and says why', () => {
  show({}, { readOnly: true })
  expect(['On', 'Name', 'Size', 'Key', 'Save'].map(isDisabled)).toEqual([true, true, true, true, true])
  expect(screen.getByText('This view is read-only.')).toBeTruthy()
})

const isDisabled = (name: string) => (screen.queryByLabelText(name) ?? screen.getByText(name)).hasAttribute('disabled')

test('hidden and locked fields keep their value, whatever a stored draft says', async () => {
  const { onSubmit } = show(
    { fields: { size: 'hidden' } },
    { fields: { sample: { name: 'locked' } }, drafts: draftsWith({ changes: { name: 'Office' } }) },
  )
  expect(screen.queryByLabelText('Size')).toBeNull()
  expect(isDisabled('Name')).toBe(true)
  await press('Save')
  expect(onSubmit.mock.calls[0]?.[0]).toEqual(STORED)
})

test('a hidden field that blocks the save appears, and stays while it is mended', async () => {
  const { onSubmit } = show({ fields: { size: 'hidden' } })
  fireEvent.click(field('On'))
  await press('Save')
  expect(messageOf('Size')).toBe('Enter a number from 10 to 99.')
  fill('Size', '10')
  fill('Size', '12')
  await press('Save')
  expect(onSubmit.mock.calls[0]?.[1]).toEqual({ enabled: true, size: 12 })
  expect(screen.queryByLabelText('Size')).toBeNull()
})

test.each<[string, (view: ReturnType<typeof show>) => unknown]>([
  ['typing the old value', () => fill('Name', 'Shop')],
  ['saving', () => press('Save')],
  ['discarding', () => press('Discard changes')],
  ['unmounting', ({ unmount }) => unmount()],
])('onDirtyChange reports a change once, and its end by %s', async (_, end) => {
  const [own, hosts] = [vi.fn(), vi.fn()]
  const view = show({ onDirtyChange: own }, { onDirtyChange: hosts })
  fill('Name', 'O')
  fill('Name', 'Office')
  await end(view)
  expect(own.mock.calls).toEqual([[true], [false]])
  expect(hosts.mock.calls.flat()).toEqual(['sample', true, 'sample', false])
})

test('a draft comes back without its secret, which is asked for again', async () => {
  const drafts = draftsWith()
  const { unmount } = show({}, { drafts })
  fill('Name', 'Office')
  fill('Key', 'new-key')
  unmount()
  expect(drafts.get('sample')).toEqual({ changes: { name: 'Office' }, retype: ['key'] })

  show({}, { drafts })
  expect([field('Name').value, field('Key').value]).toEqual(['Office', 'old-key'])
  expect(messageOf('Key')).toMatch(/type it again/)
  await press('Save')
  expect(drafts.get('sample')).toBeUndefined()
})

test.each([
  ['https://ann:s3cret@example.com/a', { changes: {}, retype: ['name'] }],
  ['a.example ftp://token@example.com', { changes: {}, retype: ['name'] }],
  ['https://example.com/@ann', { changes: { name: 'https://example.com/@ann' }, retype: [] }],
  ['ann@example.com', { changes: { name: 'ann@example.com' }, retype: [] }],
  ['-----BEGIN PRIVATE KEY-----', { changes: {}, retype: ['name'] }],
])('a draft keeps no account from a URL, and no pasted key: %s', (text, draft) => {
  const drafts = draftsWith()
  show({}, { drafts })
  fill('Name', text)
  expect([field('Name').value, drafts.get('sample')]).toEqual([text, draft])
})

test.each([
  [null],
  ['text'],
  [[1]],
  [{ changes: 'text', retype: 'key' }],
  [{ changes: { name: { nested: 1 }, size: null, unknown: 1 }, retype: [null] }],
  [{ changes: { enabled: 'no', name: ['a'], size: true } }],
])('the corrupt draft %j is ignored', async (draft) => {
  const onDirtyChange = vi.fn()
  const { onSubmit } = show({ onDirtyChange }, { drafts: draftsWith(draft) })
  await press('Save')
  expect(onSubmit.mock.calls[0]?.slice(0, 2)).toEqual([STORED, {}])
  expect(onDirtyChange).not.toHaveBeenCalled()
})
