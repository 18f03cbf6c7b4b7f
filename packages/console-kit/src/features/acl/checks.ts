import { type Check, defineCheck } from '../../model/check'
import { followLan } from '../../model/checks/follow-lan'
import { underSwitch } from '../../model/checks/switches'
import { lanAddressing } from '../../model/interfaces'
import type { Row } from '../../model/resource'
import { type AclRule, aclRules, aclSwitch, mayBlockConsole } from './model'
import { blocksAll, risksOf } from './risks'

export const checks: Check[] = [
  defineCheck(aclRules, {
    dependsOn: [aclSwitch, lanAddressing],
    judge(rule, situation) {
      const { now, before, endpoint } = situation
      const rules = now(aclRules) ?? []
      // Rules that were out of force are as good as new.
      const comesOn = now(aclSwitch)?.enabled && !before(aclSwitch)?.enabled
      const earlier = comesOn ? [] : (before(aclRules) ?? [])
      // Moving a rule that lets the browser in would shut it out before the LAN has moved.
      const leftBehind = (field: 'sourceAddress' | 'targetAddress') => {
        const finding = followLan(rule, field, situation, { anywhere: true })
        return finding && { ...finding, mend: false as const }
      }
      const stranded = [leftBehind('sourceAddress'), leftBehind('targetAddress')]
      const mayLockOut = rules.some((other) => mayBlockConsole(other, endpoint))
      return [
        ...risksOf(rule as Row<AclRule>, rules, earlier, endpoint).map((code) => ({ code })),
        ...stranded,
        mayLockOut && rule.action === 'accept' && stranded.some(Boolean) && { code: 'lockOut' },
        // The switch itself asks about such rules.
        underSwitch(rule, aclSwitch, situation, !mayLockOut && !rules.some(blocksAll)),
      ]
    },
  }),
]
