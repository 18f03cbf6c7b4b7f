import { type ApplyOptions, applyPlan, type Config, type PlanOptions, planConfig } from '../src/config'
import type { Device } from '../src/device'
import { hurry } from './hurry'

type Resources = Config['resources']

export const plan = (device: Device, resources: Resources, options?: PlanOptions) =>
  hurry(planConfig(device, { version: 1, resources }, options))

export const apply = async (device: Device, resources: Resources, options?: PlanOptions & ApplyOptions) =>
  hurry(applyPlan(device, await plan(device, resources, options), options))

export const namesIn = ({ steps }: { steps: readonly { action: string; resource: string }[] }) =>
  steps.map(({ action, resource }) => `${action} ${resource}`)
