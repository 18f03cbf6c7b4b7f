import { expect, test } from 'vitest'
import { similarTogether } from './similar-together'

test('keeps every text once, beside its like', () =>
  expect(
    similarTogether(['Restart successful', 'OK', 'Subnet mask', 'Logout successful', '', 'Enter a subnet mask']),
  ).toEqual(['Restart successful', 'Logout successful', 'OK', 'Subnet mask', 'Enter a subnet mask', '']))
