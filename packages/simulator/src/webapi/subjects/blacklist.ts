import { slot } from '../../router'

/** Apart from its operations, because the terminals read it and the operations list the terminals. */
export const blacklist = slot('blacklist', () => ({ mac_blacklist: [] as string[] }))
