import { type Device, type Tone, wifi2 } from '@router/console-kit'
import { planConfig } from '@router/console-kit/config'
import { fleet, golden, release } from './fleet'

export type Outcome = { text: string; tone?: Tone }

/** Gives each router's name with its outcome, as they come. */
export type Job = (signal?: AbortSignal) => AsyncIterable<[string, Outcome]>

const onEach = (task: (device: Device) => Promise<Outcome>): Job =>
  async function* (signal) {
    for await (const result of fleet.each(task, { signal }))
      yield [result.site.name, result.ok ? result.value : { text: `Not done, ${result.error.kind}` }]
  }

export const findDrift = onEach(async (device) => {
  const { inSync } = await planConfig(device, golden)
  return inSync ? { text: 'In sync', tone: 'good' } : { text: 'Drifted', tone: 'warning' }
})

export const pushKey = (password: string) =>
  onEach((device) => device.update(wifi2, { password }).then(() => ({ text: 'Key changed', tone: 'good' })))

export const rollOut: Job = async function* (signal) {
  const words = { current: 'Up to date', upgraded: 'Upgraded', failed: 'Failed', skipped: 'Skipped' }
  const tones = { current: 'good', upgraded: 'good', failed: 'danger', skipped: undefined } as const
  for await (const { site, state, stage } of fleet.rollout({ ...release, stages: [1, 10, 200], signal }))
    yield [site.name, { text: stage ? `${words[state]} in stage ${stage}` : words[state], tone: tones[state] }]
}
