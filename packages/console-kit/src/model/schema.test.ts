import { expect, test } from 'vitest'
import { changePassword } from './account'
import { credentialsSchema } from './credentials'
import { integer, parseSecret } from './parsers/text'
import { defineResource, type Resource } from './resource'
import { type Schema, validate } from './schema'

const schema: Schema<{ secured: boolean; key: string; first: number; last: number }> = {
  id: 'example',
  rules: ({ secured }) => ({
    key: !!secured && parseSecret,
    first: integer(1, 9),
    last: (input, { first = 0 }) => integer(first + 1, 10)(input),
  }),
}
const stored = { secured: true, key: '', first: 2, last: 5 }

test('a rule sees the clean fields above it, and every problem is collected', () =>
  expect(validate(schema, { ...stored, first: ' ６', last: '6' }).problems).toEqual({
    key: { code: 'required' },
    last: { code: 'range', min: 7, max: 10 },
  }))

test('a fault that was stored does not block another change', () =>
  expect(validate(schema, { ...stored, first: '3' }, {}, stored)).toEqual({
    value: { ...stored, first: 3 },
    problems: {},
  }))

test('an untouched field is at fault when a change makes it so', () => {
  expect(validate(schema, { ...stored, first: 5 }, {}, stored).problems).toHaveProperty('last.code', 'range')
  expect(validate(schema, stored, {}, { ...stored, secured: false }).problems).toEqual({ key: { code: 'required' } })
})

test('a hidden field keeps its stored value, and a missing one is not checked', () =>
  expect(validate(schema, { secured: false, key: 'typed' }, {}, { secured: true, key: 'old' })).toEqual({
    value: { secured: false, key: 'old' },
    problems: {},
  }))

test('a fault in a rule is not taken for bad input', () => {
  const broken: Schema<{ list: string }> = { id: 'broken', rules: () => ({ list: () => JSON.parse('{') }) }
  expect(() => validate(broken, { list: '' })).toThrow(SyntaxError)
})

test.each([
  ['12345', '12345', {}],
  ['1234', '1234', { newPassword: { code: 'shortPassword' } }],
  ['😀😀😀', '😀😀😀', { newPassword: { code: 'shortPassword' } }],
  ['12345密', '12345密', { newPassword: { code: 'chinese' } }],
  ['12345', '12345 ', { repeatedPassword: { code: 'passwordsDiffer' } }],
])('new password %j, repeated as %j', (newPassword, repeatedPassword, problems) =>
  expect(validate(changePassword, { oldPassword: 'a', newPassword, repeatedPassword }).problems).toEqual(problems),
)

test('an existing password may be short', () =>
  expect(validate(credentialsSchema, { username: ' admin ', password: 'a' })).toEqual({
    value: { username: 'admin', password: 'a' },
    problems: {},
  }))

test('defineResource says what a resource needs', () =>
  expect(() => defineResource({ id: 'gps', kind: 'sensor' } as unknown as Resource)).toThrow(/a kind of "reading"/))
