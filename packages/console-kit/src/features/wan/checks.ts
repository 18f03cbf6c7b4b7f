import { type Check, defineCheck } from '../../model/check'
import { type Addressing, lanAddressing, wanAddressing } from '../../model/interfaces'
import { networksOverlap } from '../../model/parsers/ip'
import { wanConnection } from './model'

export const checks: Check[] = [
  defineCheck(wanConnection, {
    dependsOn: [lanAddressing],
    // Without a cable, the LAN's form cannot see a static address.
    judge: (wan, { now }) => [
      wan.protocol === 'static' &&
        networksOverlap(wan, now(lanAddressing)) && { code: 'stranded', subject: wan.address },
    ],
    shownBy: wanAddressing,
    foresee: (wan, shown: Addressing) => (wan.protocol === 'static' ? wan : shown),
  }),
]
