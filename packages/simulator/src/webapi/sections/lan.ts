import type { Operations } from '../operation'
import { lanOperations } from '../subjects/lan'
import { terminalOperations } from '../subjects/terminals'

export const lan: Operations = { ...lanOperations, ...terminalOperations }
