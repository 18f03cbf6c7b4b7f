import { MAY_LIMIT_SPEED } from '../../host/abilities'
import { integer, parseText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Collection, Settings } from '../../model/resource'
import { parseIpOrRange, rangesOverlap } from './ip-range'

/** A switch that cannot go on while its `related` switch is on. */
export type ExclusiveSetting = Settings<{ enabled: boolean }, { enabled?: boolean }>

// Accelerated traffic bypasses the queues that QoS needs.
const exclusive: ExclusiveSetting['rules'] = (_, { related }) => ({
  enabled: (input) => !!input && (!related?.enabled || refuse('excluded')),
})

/** The switch that puts the QoS rules into force. It excludes `natAcceleration`. */
export const qosSwitch: ExclusiveSetting = {
  kind: 'settings',
  id: 'qosSwitch',
  rules: exclusive,
  // A getter, as each of the two names the other.
  get related() {
    return natAcceleration
  },
}

/** Faster forwarding. It excludes `qosSwitch`. */
export const natAcceleration: ExclusiveSetting = {
  kind: 'settings',
  id: 'natAcceleration',
  ...(MAY_LIMIT_SPEED && { rules: exclusive, related: qosSwitch }),
}

/** A speed limit. */
export interface QosRule {
  /** An address, or a range such as `192.168.1.10-192.168.1.20`. */
  target: string
  uploadKilobytesPerSecond: number | null
  downloadKilobytesPerSecond: number | null
  description: string
}

const parseSpeed = integer(1, 1_000_000)

/** The speed limits, at most 32. */
export const qosRules: Collection<QosRule> = {
  kind: 'collection',
  id: 'qosRules',
  maxRows: 32,
  blank: { target: '', uploadKilobytesPerSecond: null, downloadKilobytesPerSecond: null, description: '' },
  rules: (_, { others }) => ({
    target(input) {
      const target = parseIpOrRange(input)
      return others?.some((other) => rangesOverlap(other.target ?? '', target)) ? refuse('duplicate') : target
    },
    uploadKilobytesPerSecond: parseSpeed,
    downloadKilobytesPerSecond: parseSpeed,
    description: parseText,
  }),
}
