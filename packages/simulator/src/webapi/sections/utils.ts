import type { Operations } from '../operation'

export const utils: Operations = {}
