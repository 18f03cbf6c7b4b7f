import { merge as mergeRights } from '../../manifest/grants'
import type { FeatureBindings } from '../../stock/feature-bindings'
import managerFeature from '../modem-manager/feature'
import feature from './feature'
import { bindings } from './openwrt'

export {
  deleteSms,
  markSmsSeen,
  type OutgoingSms,
  type Sms,
  type SmsChoice,
  type SmsInbox,
  sendSms,
  sendUssd,
  smsInboxes,
  type UssdReply,
  type UssdRequest,
} from './model'
export { countSmsParts } from './sms-parts'

/**
 * Text messages and USSD, for a back end's `features`. The router needs the package of a brand with the pack `sms`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [smsFeature] }) })
 */
export const smsFeature: FeatureBindings = {
  openwrt: bindings,
  rpcd: { ...feature.rpcd, read: mergeRights([feature.rpcd?.read, managerFeature.rpcd?.read]) },
}
