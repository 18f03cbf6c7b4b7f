import { slot } from '../../router'

export const blacklist = slot('blacklist', () => ({ mac_blacklist: [] as string[] }))
