import type { Operations } from '../operation'
import { cellularOperations } from '../subjects/cellular'
import { ipv6Operations } from '../subjects/ipv6'
import { ttlOperations } from '../subjects/ttl'
import { wanOperations } from '../subjects/wan'

export const network: Operations = { ...wanOperations, ...cellularOperations, ...ipv6Operations, ...ttlOperations }
