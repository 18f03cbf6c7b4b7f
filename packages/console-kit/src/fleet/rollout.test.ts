import { describe, expect, test } from 'vitest'
import { settle } from '../../test/connect'
import { collect, type SimulatedSite, simulatedFleet, WIRES } from '../../test/fleet'
import { systemInfo, type WriteRecord } from '../device'
import type { RolloutResult } from '../fleet-device'

const imageOf = (name: string) => new File([new Uint8Array(64)], name)
const plan = { image: imageOf('fw-30.0.0.bin'), version: /30\.0\.0/ }

/** In the fleet's order. */
const summary = (results: RolloutResult<SimulatedSite>[]) =>
  [...results]
    .sort((a, b) => a.site.name.localeCompare(b.site.name))
    .map(({ state, stage, error }) => [state, stage, error?.kind].filter(Boolean).join(' '))

describe.each(WIRES)('on %s', (wire) => {
  test('upgrades in stages, passes over a dead router, and finds nothing to do the second time', async () => {
    const writes: WriteRecord[] = []
    const { fleet, sites } = simulatedFleet(5, wire, { onWrite: (record) => writes.push(record) })
    sites[0].simulator.faults = { drop: 'before' }
    const results = await collect(fleet.rollout({ ...plan, stages: [1, 2] }))
    expect(summary(results)).toEqual(['skipped unreachable', 'upgraded 1', 'upgraded 2', 'upgraded 2', 'upgraded 3'])
    expect(writes.map(({ error }) => error)).toEqual(Array(4).fill(undefined))
    expect(writes[1].startedAt).toBeGreaterThanOrEqual(writes[0].endedAt)
    expect(summary(await collect(fleet.rollout(plan))).slice(1)).toEqual(Array(4).fill('current'))
  })

  test('halts when the first router comes back with another version', async () => {
    const { fleet } = simulatedFleet(3, wire)
    const results = await collect(fleet.rollout({ ...plan, version: '31.0.0' }))
    expect(summary(results)).toEqual(['failed 1 not-saved', 'skipped cancelled', 'skipped cancelled'])
    expect(results[0].version).toMatch(plan.version)
    expect((await settle(fleet.router('Site 2').device.read(systemInfo))).firmwareVersion).not.toMatch(plan.version)
  })
})

test('a refused image stops the rest of its own stage', async () => {
  const { fleet } = simulatedFleet(4, 'webapi', { concurrency: 2 })
  const image = ({ name }: SimulatedSite) => (name === 'Site 2' ? imageOf('corrupt.bin') : plan.image)
  const results = await collect(fleet.rollout({ ...plan, image, stages: [4] }))
  expect(summary(results)).toEqual(['upgraded 1', 'failed 1 rejected', 'skipped cancelled', 'skipped cancelled'])
})

test("halts when the caller's own test fails, after a download", async () => {
  const { fleet } = simulatedFleet(2)
  const verify = () => Promise.reject(new Error('The till is offline.'))
  const results = await collect(fleet.rollout({ ...plan, image: 'https://example.com/fw-30.0.0.bin', verify }))
  expect(summary(results)).toEqual(['failed 1 failed', 'skipped cancelled'])
})

test('once cancelled, it checks the upgrade that has begun and begins no other', async () => {
  const { fleet } = simulatedFleet(2)
  const controller = new AbortController()
  fleet.routers[0].device.operation.listen(() => controller.abort())
  const results = await collect(fleet.rollout({ ...plan, signal: controller.signal }))
  expect(summary(results)).toEqual(['upgraded 1', 'skipped cancelled'])
})

test('misuse says what to do', () => {
  const { fleet } = simulatedFleet(1)
  expect(() => fleet.rollout({ ...plan, stages: [0] })).toThrow('numbers of routers')
  expect(() => fleet.rollout({ ...plan, version: '' })).toThrow('the version that it installs')
})
