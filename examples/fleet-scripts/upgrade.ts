import type { Fleet } from '@router/console-kit/fleet/device'

export async function upgrade(fleet: Fleet, image: File, version: string | RegExp) {
  for await (const { site, state, error } of fleet.rollout({ image, version, stages: [1, 10, 50] }))
    console.log(site.name, error ? `${state} (${error.message})` : state)
}
