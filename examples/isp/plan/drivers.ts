import type { Drivers } from '@router/console-kit/device'
import { rest } from '@router/console-kit/rest'
import type * as model from './model'

/** What `GET /api/plan` gives, and `PUT /api/plan` takes. */
interface PlanJson extends model.Plan {
  alert: model.UsageAlert
}

const api = rest({ url: '/api' })

/** Both resources are parts of one document. */
export const drivers: Drivers<typeof model> = {
  plan: api.reading('plan'),
  usageAlert: api.settings<model.UsageAlert, PlanJson>('plan', {
    read: ({ alert }) => ({ enabled: alert.enabled, percent: alert.percent }),
    write: (changed, stored) => ({ alert: { ...stored?.alert, ...changed } }),
  }),
}
