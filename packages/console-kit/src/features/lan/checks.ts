import { type Check, defineCheck } from '../../model/check'
import { type Addressing, lanAddressing } from '../../model/interfaces'
import { lanNetwork } from './model'

export const checks: Check[] = [
  defineCheck(lanNetwork, {
    shownBy: lanAddressing,
    showsDependants: true,
    foresee: (lan, shown: Addressing) => ({ ...shown, ...lan }),
  }),
]
