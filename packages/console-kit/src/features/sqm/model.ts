import { cleanText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Reading, Settings } from '../../model/resource'
import { natAcceleration } from '../qos/model'

/** Keeps the queue in the router, a little below the line's speeds, where no transfer can hold up the others. */
export interface SmartQueue {
  enabled: boolean
  downloadMegabitsPerSecond: number | null
  uploadMegabitsPerSecond: number | null
}

const SPEEDS = { min: 0.1, max: 10_000 }

/** Slow lines need fractions, with a point or a comma. Three places would be a thousand in some languages. */
function parseSpeed(input: unknown): number {
  const text = cleanText(input) || refuse('required')
  const speed = /^\d+([.,]\d\d?)?$/.test(text) ? Number(text.replace(',', '.')) : 0
  return speed >= SPEEDS.min && speed <= SPEEDS.max ? speed : refuse('range', SPEEDS)
}

/** Smart queue management on the uplink. It excludes `natAcceleration`. */
export const smartQueue: Settings<SmartQueue, { enabled?: boolean }> = {
  kind: 'settings',
  id: 'smartQueue',
  related: natAcceleration,
  rules: ({ enabled }, { related }) => ({
    enabled: (input) => !!input && (!related?.enabled || refuse('excluded')),
    downloadMegabitsPerSecond: enabled !== false && parseSpeed,
    uploadMegabitsPerSecond: enabled !== false && parseSpeed,
  }),
}

/** Whether the queue runs on the uplink in use. */
export const smartQueueStatus: Reading<{ isInForce: boolean }> = {
  kind: 'reading',
  id: 'smartQueueStatus',
  pollMs: 5000,
}
