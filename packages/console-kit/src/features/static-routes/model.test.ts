import { expect, test } from 'vitest'
import { codesOf } from '../../../test/validation'
import { staticRoutes } from './model'

test.each([
  [{ metric: 1 }, []],
  [{ metric: 9999 }, []],
  [{ metric: 0 }, ['range']],
  [{ metric: 10_000 }, ['range']],
  [{ interface: '' }, ['required']],
  [{ interface: 'vpn' }, ['choice']],
  [{ target: '198.51.100.7' }, ['hostBits']],
  [{ target: '198.51.100.7', netmask: '255.255.255.255' }, []],
  [{ target: '0.0.0.0', netmask: '0.0.0.0' }, []],
  [{ gateway: '192.168.1' }, ['ip']],
])('static route with %j: %j', (change, codes) => {
  const draft = { ...staticRoutes.blank, interface: 'lan', target: '198.51.100.0', ...change }
  expect(codesOf(staticRoutes, draft, { choices: { interface: ['lan', 'wan'] } })).toEqual(codes)
})
