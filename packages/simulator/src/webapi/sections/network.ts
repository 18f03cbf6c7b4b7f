import type { Operations } from '../operation'
import { cellularOperations } from '../subjects/cellular'
import { wanOperations } from '../subjects/wan'

export const network: Operations = { ...wanOperations, ...cellularOperations }
