import { defineResource, integer, type Reading, type Settings } from '@router/console-kit/device'

/** The subscriber's tariff, and how much of it this month has used. */
export interface Plan {
  name: string
  allowanceBytes: number
  usedBytes: number
}

/** A message from the provider once this share of the allowance is used. */
export interface UsageAlert {
  enabled: boolean
  percent: number
}

/** The tariff. The provider counts use about once a minute. */
export const plan = defineResource<Reading<Plan>>({ kind: 'reading', id: 'plan', pollMs: 60_000 })

/** The usage alert. */
export const usageAlert = defineResource<Settings<UsageAlert>>({
  kind: 'settings',
  id: 'usageAlert',
  rules: ({ enabled }) => ({ percent: enabled !== false && integer(1, 100) }),
})
