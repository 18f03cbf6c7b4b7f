import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { failure, type Interceptor, intercepted } from '../../../test/intercept'
import { answer, drop } from '../../../test/replies'
import { portForwards } from './model'

const WRITE = 'set_redirect_dnat'
const pass: Interceptor = (_, forward) => forward()
const loseReply: Interceptor = (_, forward) => forward().then(drop)
const refuse = answer('{"code":"-4"}')

/** A rule named `web`. The writes that follow meet these fates in turn. */
async function withRule(fates: Interceptor[]) {
  const { device, line } = await intercepted()
  const [row] = await settle(
    device.add(portForwards, { name: 'web', externalPort: '80', internalAddress: '192.168.1.102' }),
  )
  if (!row) throw new Error('The row is missing.')
  const waiting = [...fates]
  line.intercept = (operation, forward) => ((operation === WRITE && waiting.shift()) || pass)(operation, forward)
  return {
    rename: () => device.edit(portForwards, row, { name: 'nas' }),
    names: async () => (await device.read(portForwards)).map(({ name }) => name),
  }
}

test.each([
  ['the reply to the addition', [loseReply]],
  ['the removal', [pass, drop]],
  ['the reply to the removal', [pass, loseReply]],
])('a rename that loses %s is finished', async (_, fates) => {
  const { rename, names } = await withRule(fates)
  await settle(rename())
  expect(await names()).toEqual(['nas'])
})

test.each([
  ['the addition is lost', [drop], 'unreachable'],
  ['the removal is refused', [pass, refuse], 'rejected'],
])('if %s, the old rule stands alone and can be renamed again', async (_, fates, kind) => {
  const { rename, names } = await withRule(fates)
  expect([(await failure(rename())).kind, await names()]).toEqual([kind, ['web']])
  await settle(rename())
  expect(await names()).toEqual(['nas'])
})

test.each([
  ['refused', refuse],
  ['lost', drop],
])('a rename whose every removal is %s asks for a look at the list', async (_, fate) => {
  const { rename, names } = await withRule([pass, ...Array<Interceptor>(10).fill(fate)])
  expect([(await failure(rename())).kind, await names()]).toEqual(['interrupted', ['web', 'nas']])
})
