import type { Check } from '../../model/check'
import { beside } from '../tunnel/checks'
import { l2tpClient, pptpClient, vpnClient } from '../tunnel/model'

// On OpenWrt, the third client can take all traffic too.
export const checks: Check[] = [pptpClient, l2tpClient].flatMap((other) => [
  beside(vpnClient, other),
  beside(other, vpnClient),
])
