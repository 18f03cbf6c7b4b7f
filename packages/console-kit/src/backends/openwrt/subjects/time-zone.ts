import { type Configs, ofType, textOf } from '../uci'

/** The router's zone in POSIX form. */
export const timeZoneIn = ({ system }: Configs): string =>
  (textOf(ofType(system, 'system')[0], 'timezone') || 'UTC').replace(/^UTC$/, 'UTC0')
