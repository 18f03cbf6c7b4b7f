import { messages as labels } from '../../../forms/labels/messages/en'
import { useResource } from '../../../hooks/use-resource'
import { hasResource } from '../../../host/image-contents'
import { useMessages } from '../../../i18n/use-messages'
import type { Neighbour } from '../../../model/neighbours'
import type { Reading } from '../../../model/resource'
import { messages as aclMessages } from '../../acl/messages/en'
import { messages as dashboardMessages } from '../../dashboard/messages/en'
import { messages as filterMessages } from '../../domain-filter/messages/en'
import { messages as blacklistMessages } from '../../mac-blacklist/messages/en'
import { messages as parentalMessages } from '../../parental/messages/en'
import { messages as qosMessages } from '../../qos/messages/en'
import { messages as surveyMessages } from '../../survey/messages/en'
import { messages as wanMessages } from '../../wan/messages/en'
import { messages } from '../messages/en'
import type { CheckStep, InternetCheck, StepId } from './findings'
import { CELLULAR_ROUTE } from './uplink-steps'

const known: Reading<Neighbour[]> = { kind: 'reading', id: 'neighbours' }

/** A terminal's name for its MAC or address, where the image can tell. Any other text stays as it is. */
export function useNameOf(): (text: string) => string {
  const terminals = useResource(known).value
  return (text) => terminals?.find(({ mac, address }) => text === mac || text === address)?.name || text
}

export function useStepTitles(): Partial<Record<StepId, string>> {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const dashboard = useMessages(dashboardMessages)
  const qos = useMessages(qosMessages)
  const blacklist = useMessages(blacklistMessages)
  const parental = useMessages(parentalMessages)
  const acl = useMessages(aclMessages)
  const filter = useMessages(filterMessages)
  return {
    cable: dashboard.cable(),
    sim: 'SIM',
    signal: label.signal(),
    address: label.ip(),
    gateway: label.gateway(),
    dns: 'DNS',
    quality: t.quality(),
    channel: t.channel(),
    limits: qos.title(),
    blacklist: blacklist.title(),
    parental: parental.title(),
    ...(hasResource('aclRules') && { acl: acl.title() }),
    ...(hasResource('domainFilter') && { filter: filter.title() }),
  }
}

type Sentences = [finding: string, fix?: string]

/** A verdict or a step's fault in a sentence, and what to do about it. */
export function useSentences(): (found: InternetCheck['verdict'], step?: CheckStep) => Sentences {
  const t = useMessages(messages)
  const dashboard = useMessages(dashboardMessages)
  const wan = useMessages(wanMessages)
  const survey = useMessages(surveyMessages)
  const nameOf = useNameOf()
  return (found, step) => {
    const { route, terminals = [], lossPercent = 0, delayMs = 0, quietest } = step ?? {}
    const names = terminals.map(nameOf).join(', ')
    const ask = route === CELLULAR_ROUTE ? t.fixPlan() : t.fixModem()
    const sentences: Record<typeof found, Sentences> = {
      fine: [t.fine()],
      unknown: [t.untested()],
      'no-cable': [dashboard.noCable(), t.fixCable()],
      'no-sim': [dashboard.noSim(), t.fixSim()],
      'no-signal': [dashboard.noSignal(), t.fixSignal()],
      'no-login': [wan.failed()],
      'no-address': [dashboard.noAddress(), ask],
      'no-gateway': [t.noGateway(), ask],
      'no-answer': [t.noAnswer(), ask],
      'no-dns': [t.noDns(), ask],
      'all-blocked': [t.allBlocked()],
      'weak-signal': [t.weakSignal(), t.fixSignal()],
      loss: [t.loss({ percent: lossPercent }), t.fixLoad()],
      delay: [t.delay({ milliseconds: delayMs }), t.fixLoad()],
      blocked: [t.blocked({ names })],
      limited: [t.limited({ names })],
      crowded: [t.crowded(), quietest ? survey.quietest({ channel: quietest }) : undefined],
      restricted: [t.restricted()],
    }
    return sentences[found]
  }
}
