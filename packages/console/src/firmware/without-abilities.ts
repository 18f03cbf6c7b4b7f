import type { Plugin } from 'vite'

/** Turns off the kit's `host/abilities.ts`, for a back end that has none of them. */
export const withoutAbilities = (): Plugin => ({
  name: 'without-abilities',
  enforce: 'pre',
  load: {
    filter: { id: /console-kit\/src\/host\/abilities\.ts$/ },
    handler: () =>
      'export const MAY_ROLL_BACK = false, MAY_FILTER_BY_DNS = false, MAY_LEASE_FOREVER = false, MAY_RESERVE_NAMES = false, MAY_HAVE_ANY_LAYOUT = false',
  },
})
