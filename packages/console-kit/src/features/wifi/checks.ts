import { type Check, defineCheck } from '../../model/check'
import { checkOpen } from '../../model/wifi-security'
import { wifi2, wifi5 } from './model'

export const checks: Check[] = [wifi2, wifi5].map((radio) =>
  defineCheck(radio, { judge: (network, situation) => [checkOpen(network, situation)] }),
)
