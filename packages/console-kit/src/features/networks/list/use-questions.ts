import type { Review } from '../../../forms/warnings/review'
import { useMessages } from '../../../i18n/use-messages'
import { changesAccess, isOpen } from '../../../model/wifi-security'
import type { Confirmation } from '../../../ui/confirm-dialog'
import { messages as wifi } from '../../wifi/messages/en'
import { messages } from '../messages/en'
import type { WifiNetwork } from '../model'

interface Questions {
  confirm(next: WifiNetwork, stored: Partial<WifiNetwork>): Confirmation | false
  /** It also names the consequence of a removal. */
  review: Review
}

/** What is asked before a change that may cut the owner off, or opens a network. */
export function useQuestions(checks: Review | undefined): Questions {
  const t = useMessages(messages)
  const words = useMessages(wifi)

  function cutOffWarning(next: WifiNetwork, stored: Partial<WifiNetwork>) {
    // Nobody is on a network that is off or new.
    if (!stored.enabled) return false
    if (!next.enabled) return words.offWarning()
    if (changesAccess(next, stored)) return words.rejoinWarning()
    return stored.bands?.some((band) => !next.bands.includes(band)) && t.bandWarning()
  }

  function confirm(next: WifiNetwork, stored: Partial<WifiNetwork>) {
    const opens = isOpen(next) && !isOpen(stored)
    // The row cannot tell whether one of the bands is open.
    const mayOpen = next.enabled && !stored.enabled && !next.encryption
    const text = [cutOffWarning(next, stored), opens && words.openWarning(), mayOpen && t.differsWarning()]
      .filter(Boolean)
      .join(' ')
    return !!text && { action: words.apply(), text }
  }

  const question: Review['question'] = async (proposal, own) => {
    const removesLive = !proposal.changes && (proposal.row as Partial<WifiNetwork> | undefined)?.enabled
    const asked = own && removesLive ? { ...own, text: `${own.text} ${t.removeWarning()}` } : own
    return checks ? checks.question(proposal, asked) : asked
  }

  return { confirm, review: { ...checks, question } }
}
