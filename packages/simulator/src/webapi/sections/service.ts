import type { Operations } from '../operation'

export const service: Operations = {}
