import type { Operations } from '../operation'
import { wifiOperations } from '../subjects/wifi'

export const wifi: Operations = { ...wifiOperations }
