import type { Reading } from './resource'

/** Whether the PPPoE session is up. */
export const pppoeStatus: Reading<{ connected?: boolean }> = { kind: 'reading', id: 'pppoeStatus' }
