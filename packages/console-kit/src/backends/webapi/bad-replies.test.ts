import { describe, expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { failure, intercepted } from '../../../test/intercept'
import { failures, harmless, nonsense, odd } from '../../../test/replies'
import { sources } from '../../../test/resources'

const expectSaneOrUnsupported = (read: Promise<unknown>) =>
  read.then(
    (value) => expect(nonsense(value)).toEqual([]),
    (error) => expect(error).toMatchObject({ name: 'DeviceError', kind: 'unsupported' }),
  )

describe.each(sources)('%s', (_, resource) => {
  test('reads cleanly from the simulator, slowly too', async () => {
    const { device, simulator } = await intercepted()
    expect(nonsense(await device.read(resource))).toEqual([])
    simulator.faults = { slowMs: 14_000 }
    expect(nonsense(await settle(device.read(resource)))).toEqual([])
  })

  test.each(['no-modem', '2.4g-only'] as const)('is read or unsupported on a %s router', async (profile) => {
    const { device } = await intercepted({ simulator: { profile } })
    await expectSaneOrUnsupported(device.read(resource))
  })

  test.each(failures)('fails on %s', async (_, intercept, kind) => {
    const { device, line } = await intercepted()
    line.intercept = intercept
    expect((await failure(device.read(resource))).kind).toBe(kind)
  })

  test.each(harmless)('reads the same with %s', async (_, intercept) => {
    const { device, line } = await intercepted()
    const clean = await device.read(resource)
    line.intercept = intercept
    expect(await device.read(resource)).toEqual(clean)
  })

  test.each(odd)('gives a sane value, or is unsupported, with %s', async (_, intercept) => {
    const { device, line } = await intercepted()
    line.intercept = intercept
    await expectSaneOrUnsupported(device.read(resource))
  })
})
