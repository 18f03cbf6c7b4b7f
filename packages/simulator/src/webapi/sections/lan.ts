import type { Operations } from '../operation'
import { dhcpOperations } from '../subjects/dhcp'
import { lanOperations } from '../subjects/lan'
import { qosOperations } from '../subjects/qos'
import { staticRouteOperations } from '../subjects/static-routes'
import { terminalOperations } from '../subjects/terminals'

export const lan: Operations = {
  ...lanOperations,
  ...dhcpOperations,
  ...staticRouteOperations,
  ...terminalOperations,
  ...qosOperations,
}
