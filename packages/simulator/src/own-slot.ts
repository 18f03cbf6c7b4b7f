import type { Slot } from './router'

/**
 * Declares a piece of state, apart from all of the simulator's own. It must survive `JSON.stringify`, so that it can be
 * backed up.
 */
export const slot = <Value>(name: string, defaults: () => Value): Slot<Value> => ({ name: `own.${name}`, defaults })
