import { applyPlan, type Config, planConfig } from '@router/console-kit/config'
import { type Credentials, createDevice } from '@router/console-kit/device'
import { webapi } from '@router/console-kit/webapi'

/** The handler of one job. It throws to have the queue try again. */
export async function applyJob({ url, config }: { url: string; config: Config }, credentials: Credentials) {
  const device = createDevice({ backend: webapi({ url }) })
  await device.signIn(credentials)
  try {
    const plan = await planConfig(device, config)
    const { steps } = await applyPlan(device, plan)
    const failure = steps.find(({ error }) => error)
    if (failure) throw failure.error
    return { changed: steps.length, skipped: plan.skipped }
  } finally {
    await device.signOut()
  }
}
