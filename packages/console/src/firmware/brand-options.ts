import type { Plugin } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import { serves } from '../features/own-drivers'
import { hasFeature } from './help-modules'
import { hasOwnCode } from './stock-code'

export const hasTunnelLines = ({ backend, selection }: LoadedBrand): boolean =>
  backend === 'webapi' && ['openvpn', 'tunnel'].some((id) => hasFeature(selection, id))

function vpnFlagsOf(brand: LoadedBrand): Record<string, boolean> {
  const takesWhole = brand.backend === 'openwrt' && hasFeature(brand.selection, 'vpn-openvpn')
  return {
    HAS_VPN_PACK: hasFeature(brand.selection, 'vpn'),
    HAS_TUNNEL_LINES: hasTunnelLines(brand),
    HAS_OPENVPN_TAB: hasFeature(brand.selection, 'openvpn'),
    HAS_PPP_TABS: hasFeature(brand.selection, 'tunnel'),
    HAS_WHOLE_PROFILES: takesWhole,
    HAS_PLAIN_PROFILES: !takesWhole || hasOwnCode(brand),
  }
}

export const hasSetup = (selection: LoadedBrand['selection']): boolean => hasFeature(selection, 'setup')

const flagsOf = ({ roles, firstLogin, support, selection, backend }: LoadedBrand): Record<string, boolean> => ({
  HAS_ROLES: !!roles,
  HAS_FIRST_LOGIN: !!firstLogin,
  HAS_SUPPORT: !!support,
  HAS_HELP: hasFeature(selection, 'help'),
  HAS_SETUP: hasSetup(selection),
  TAKES_EMPTY_PASSWORD: hasSetup(selection) && backend === 'openwrt',
  HAS_OWN_HOME: !!selection.cards,
  HAS_DEVICES: hasFeature(selection, 'devices'),
  HAS_WATCHCAT: backend === 'openwrt' && hasFeature(selection, 'watchcat'),
  HAS_SQM_PAGE: backend === 'openwrt' && hasFeature(selection, 'sqm'),
  HAS_DDNS_PROVIDERS: backend === 'openwrt' && hasFeature(selection, 'ddns-scripts'),
  HAS_STATION: backend === 'openwrt' && hasFeature(selection, 'station'),
  HAS_MODEM_PACK: hasFeature(selection, 'modem'),
  HAS_MODEM_PAGE: hasFeature(selection, 'modem'),
  HAS_CLOUD_LEAVING: selection.features.some((feature) => serves(feature, 'leaveCloud')),
  HAS_UQMI_LOCK: hasFeature(selection, 'modem-manager'),
  MAY_HAVE_MODEM_SCRIPTS: false,
  HAS_FAILOVER: hasFeature(selection, 'uplink-health'),
})

/** Turns off those of the kit's `host/brand-options.ts` that a brand does not use. */
export const brandOptions = (context: { brand: LoadedBrand }): Plugin => ({
  name: 'brand-options',
  enforce: 'pre',
  load: {
    filter: { id: /console-kit\/src\/host\/brand-options\.ts$/ },
    handler() {
      const flags = { ...flagsOf(context.brand), ...vpnFlagsOf(context.brand) }
      return `export const ${Object.entries(flags).map(([name, isOn]) => `${name} = ${isOn}`)}`
    },
  },
})
