import type { BackendName } from '@router/console-kit/manifests'
import type { Plugin } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import { hasOwnCode } from './stock-code'

/** The abilities that the stock bindings of a back end never show. A test holds them against the simulated routers. */
export const NEVER_SHOWN = {
  webapi: [
    'MAY_ROLL_BACK',
    'MAY_TELL_LACKS',
    'MAY_FILTER_BY_DNS',
    'MAY_LEASE_FOREVER',
    'MAY_RESERVE_NAMES',
    'MAY_HAVE_ANY_LAYOUT',
    'MAY_DETAIL_WIFI',
  ],
  openwrt: [
    'MAY_LOCK_OUT',
    'MAY_FILTER_BY_HTTP',
    'MAY_TELL_MODE_AND_AUTHORIZATION',
    'MAY_STEER_MODEMS',
    'MAY_SWITCH_FIREWALL',
    'MAY_NUMBER_RULES',
    'MAY_KEEP_FLOW_HISTORY',
    'MAY_RESTORE_AFRESH',
    'MAY_OVERLOOK_REPEATER',
    'MAY_BLOCK_ON_WIFI',
  ],
} as const satisfies Record<BackendName, readonly string[]>

/** The abilities that a back end has as soon as it binds one of these resources. */
export const SHOWN_BY_BINDING: Readonly<Record<string, readonly string[]>> = {
  MAY_DOWNLOAD_FIRMWARE: ['remoteUpgrade', 'onlineUpgrade'],
  MAY_SUSPEND_RULES: ['aclSwitch', 'parentalSwitch'],
  MAY_LIMIT_SPEED: ['qosSwitch', 'qosRules'],
}

/** What an image can do without. A brand's own code may bind any resource, or feed any component. */
export function lackedAbilities(brand: LoadedBrand): string[] {
  if (hasOwnCode(brand)) return []
  const { known, features } = brand.selection
  const available = known.filter((feature) => !feature.pack || features.includes(feature))
  const isBound = (id: string) => available.some(({ bindings }) => Object.hasOwn(bindings, id))
  const unbound = Object.entries(SHOWN_BY_BINDING).flatMap(([ability, ids]) => (ids.some(isBound) ? [] : ability))
  return [...NEVER_SHOWN[brand.backend], ...unbound]
}

/** Turns off those of the kit's `host/abilities.ts` that the brand's back end lacks. */
export function withoutAbilities(brand: LoadedBrand): Plugin {
  const lacked = lackedAbilities(brand)
  return {
    name: 'without-abilities',
    enforce: 'pre',
    transform: {
      filter: { id: /console-kit\/src\/host\/abilities\.ts$/ },
      handler: (code) => ({
        code: code.replace(/(\w+): boolean = true/g, (_, ability) => `${ability} = ${!lacked.includes(ability)}`),
        map: null,
      }),
    },
  }
}
