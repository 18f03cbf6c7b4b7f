import { expect, test } from 'vitest'
import { validate } from '../../model/schema'
import { type AclRule, aclRules, mayBlockConsole } from './model'

test.each([
  ['priority', '-1', 'range'],
  ['priority', '0', undefined],
  ['priority', '999', undefined],
  ['priority', '1000', 'range'],
  ['priority', '', 'required'],
  ['priority', '1.5', 'integer'],
  ...(['sourcePort', 'targetPort'] as const).flatMap((name) => [
    [name, '', undefined] as const,
    [name, '0', 'port'] as const,
    [name, '1:65535', undefined] as const,
    [name, '65536', 'port'] as const,
  ]),
  ...(['sourceAddress', 'targetAddress'] as const).flatMap((name) => [
    [name, '', undefined] as const,
    [name, '0.0.0.0/0', undefined] as const,
    [name, '192.0.2.255/32', undefined] as const,
    [name, '192.0.2.0/33', 'prefix'] as const,
    [name, '192.0.2.256', 'ip'] as const,
  ]),
] as const)('%s of "%s" gives %s', (name, input, code) => {
  expect(validate(aclRules, { ...aclRules.blank, [name]: input }).problems[name]?.code).toBe(code)
})

test('a rule for all protocols has no ports', () => {
  const { value, problems } = validate(aclRules, {
    ...aclRules.blank,
    protocol: 'all',
    sourcePort: 'x',
    targetPort: '80',
  })
  expect([value.sourcePort, value.targetPort, problems]).toEqual(['', '', {}])
})

test.each<[Partial<AclRule>, boolean]>([
  [{}, true],
  [{ enabled: false }, false],
  [{ direction: 'forward' }, false],
  [{ action: 'accept' }, false],
  [{ protocol: 'udp' }, false],
  [{ targetAddress: '192.168.1.0/24' }, true],
  [{ targetAddress: '192.168.1.2' }, false],
  [{ targetPort: '22' }, false],
  [{ targetPort: '400-500' }, true],
  [{ targetPort: '8080' }, true],
])('an input rule with %j may block the console: %s', (change, blocks) => {
  const rule = { ...aclRules.blank, direction: 'input' as const, ...change }
  expect(mayBlockConsole(rule, { address: '192.168.1.1', port: 8080 })).toBe(blocks)
})
