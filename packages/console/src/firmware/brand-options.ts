import type { Plugin } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import { hasFeature } from './help-modules'

const flagsOf = ({ roles, firstLogin, support, selection }: LoadedBrand): Record<string, boolean> => ({
export const hasSetup = ({ features }: LoadedBrand['selection']): boolean =>
  features.some(({ pack }) => pack === 'setup')

  HAS_ROLES: !!roles,
  HAS_FIRST_LOGIN: !!firstLogin,
  HAS_SUPPORT: !!support,
  HAS_HELP: hasFeature(selection, 'help'),
  HAS_SETUP: hasSetup(selection),
  TAKES_EMPTY_PASSWORD: hasSetup(selection) && backend === 'openwrt',
  HAS_OWN_HOME: !!selection.cards,
  HAS_DEVICES: selection.features.some(({ id }) => id === 'devices'),
  HAS_MODEM_PACK: selection.features.some(({ id }) => id === 'modem'),
  HAS_MODEM_PAGE: selection.features.some(({ id }) => id === 'modem'),
})

/** Turns off those of the kit's `host/brand-options.ts` that a brand does not use. */
export const brandOptions = (context: { brand: LoadedBrand }): Plugin => ({
  name: 'brand-options',
  enforce: 'pre',
  load: {
    filter: { id: /console-kit\/src\/host\/brand-options\.ts$/ },
    handler: () => `export const ${Object.entries(flagsOf(context.brand)).map(([name, isOn]) => `${name} = ${isOn}`)}`,
  },
})
