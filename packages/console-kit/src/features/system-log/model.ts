import type { Reading } from '../../model/resource'

/** One line of the system log. */
export interface SystemLogEntry {
  /** By the router's clock, as `2026-03-01 08:15:02`. A line that could not be parsed has none. */
  date?: string
  type: 'network' | 'system' | 'other'
  text: string
  /** On the last entry only: the router has older lines, which were not read. */
  olderOmitted?: boolean
}

/** The system log, newest first. */
export const systemLog: Reading<SystemLogEntry[]> = { kind: 'reading', id: 'systemLog' }
