import { withProposal } from '../../device/warnings'
import type { Review } from '../../forms/warnings/review'
import { useRiskWording } from '../../forms/warnings/use-risk-wording'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import type { Row } from '../../model/resource'
import { messages } from './messages/en'
import type { AclRule } from './model'
import { risksOf } from './risks'

/** The questions of a table that has no router to ask. */
export function useRiskReview(rules: readonly Row<AclRule>[] = [], rollsBack?: boolean): Review {
  const t = useMessages(messages)
  const wording = useRiskWording(rollsBack)
  const { endpoint } = useHost()
  return {
    async question(proposal, own) {
      const after = withProposal(rules, proposal) as Row<AclRule>[]
      const risks = new Set(after.flatMap((rule) => risksOf(rule, after, rules, endpoint)))
      if (!risks.size) return own
      const text = [own ? own.text : [], [...risks].map((risk) => wording[risk])].flat().join(' ')
      return { action: own ? own.action : t.apply(), text }
    },
  }
}
