import { readFileSync, writeFileSync } from 'node:fs'
import { applyPlan, exportConfig, formatPlan, parseConfig, planConfig } from '@router/console-kit/config'
import type { Device } from '@router/console-kit/device'

export async function save(device: Device, file: string) {
  writeFileSync(file, JSON.stringify(await exportConfig(device, { secrets: true }), null, 2), { mode: 0o600 })
}

export async function restore(device: Device, file: string) {
  const plan = await planConfig(device, parseConfig(readFileSync(file)))
  console.log(formatPlan(plan))
  const { steps } = await applyPlan(device, plan)
  for (const { step, status, error } of steps) console.log(step.resource, status, error?.message ?? '')
}
