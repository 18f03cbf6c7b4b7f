import { command, type Router, reading, type Subjects } from '../../backends/openwrt/subject'
import { callScript, isManaged, readModemSections } from '../../backends/openwrt/subjects/modem-manager'
import type { Section } from '../../backends/openwrt/uci'
import { DeviceError } from '../../device/device-error'
import type { OutgoingSms, SmsChoice, SmsInbox, UssdRequest } from './model'

interface Listing extends Pick<SmsInbox, 'messages' | 'store'> {
  stamp?: string
}

const SCRIPT = 'console-sms'

// By sign-in, so that no text outlasts it.
const LISTINGS = new WeakMap<object, Map<string, Listing>>()

async function readInbox(router: Router, section: Section): Promise<SmsInbox> {
  const modem = section.name
  const { session = {} } = router.context
  const listings = LISTINGS.get(session) ?? new Map<string, Listing>()
  LISTINGS.set(session, listings)
  const last = listings.get(modem)
  const reply = await callScript<Listing>(router, SCRIPT, 'list', { modem, stamp: last?.stamp })
  // A stamp alone says that nothing has changed.
  const listing: Listing = reply.stamp ? { ...last, ...reply } : reply
  listings.set(modem, listing)
  return { modem, canSend: isManaged(section), messages: listing.messages, store: listing.store }
}

const hasModem = async (router: Router) => (await readModemSections(router)).length

export const bindings: Subjects = {
  smsInboxes: reading(
    async (router) => Promise.all((await readModemSections(router)).map((section) => readInbox(router, section))),
    hasModem,
  ),

  markSmsSeen: command<SmsChoice>(async (router, { modem, ids }) => {
    await callScript(router, SCRIPT, 'markSeen', { modem, ids: ids.join(' ') })
  }, hasModem),

  deleteSms: command<SmsChoice>(async (router, { modem, ids }) => {
    // One a call, as many would take longer than rpcd waits.
    for (const id of ids) await callScript(router, SCRIPT, 'delete', { modem, id })
  }, hasModem),

  sendSms: command<OutgoingSms>(async (router, sms) => {
    await callScript(router, SCRIPT, 'send', sms).catch((error: DeviceError) => {
      throw error.code === 'Unconfirmed' ? new DeviceError('interrupted', error) : error
    })
  }, hasModem),

  sendUssd: command((router, request: UssdRequest) => callScript(router, SCRIPT, 'ussd', request), hasModem),
}
