import { hasOwnCode, hasResource, hasTab } from '../../host/image-contents'

/** Whether the image has a list whose entries can be out of force. */
export const HAS_RULE_SCREENS: boolean =
  hasTab('/network/dhcp') ||
  hasTab('/network/router') ||
  hasTab('/network/qos') ||
  hasTab('/advanced/dispatch') ||
  hasTab('/service/dispatch') ||
  hasTab('/advanced/parent') ||
  hasTab('/advanced/acl') ||
  hasTab('/advanced/url_filter')

/** Whether it has any screen on which a check can offer its mend. */
export const MAY_MEND: boolean =
  HAS_RULE_SCREENS || hasResource('lanNetwork') || hasResource('dmz') || hasResource('fileSharing') || hasOwnCode()
