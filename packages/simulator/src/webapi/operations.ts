import type { Operations } from './operation'
import { advanced } from './sections/advanced'
import { lan } from './sections/lan'
import { network } from './sections/network'
import { service } from './sections/service'
import { system } from './sections/system'
import { utils } from './sections/utils'
import { wifi } from './sections/wifi'

export const operations: Operations = { ...network, ...lan, ...wifi, ...advanced, ...service, ...system, ...utils }
