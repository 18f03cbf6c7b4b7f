import type { Operations } from '../operation'
import { diagnosticOperations } from '../subjects/diagnostics'
import { surveyOperations } from '../subjects/survey'

export const utils: Operations = { ...diagnosticOperations, ...surveyOperations }
