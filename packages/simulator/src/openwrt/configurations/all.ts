import type { Configuration } from './configuration'
import { accessPoint } from './layouts/access-point'
import { dsaVlans } from './layouts/dsa-vlans'
import { home5g, twoModems } from './layouts/managed-modems'
import { modemOnly } from './layouts/modem-only'
import { pppoeVlan } from './layouts/pppoe-vlan'
import { renamed } from './layouts/renamed'
import { severalLans } from './layouts/several-lans'
import { swconfig } from './layouts/swconfig'
import { triBand } from './layouts/tri-band'
import { stockFiles } from './stock'
import { untidyFiles } from './untidy'

/** The routers that the simulator can start as. */
export const OPENWRT_CONFIGURATIONS = [
  'default',
  'untidy',
  'tri-band',
  'access-point',
  'swconfig',
  'dsa-vlans',
  'pppoe-vlan',
  'modem-only',
  'several-lans',
  'renamed',
  '5g-home',
  'two-modems',
] as const

/** One of `OPENWRT_CONFIGURATIONS`. */
export type OpenwrtConfiguration = (typeof OPENWRT_CONFIGURATIONS)[number]

export const CONFIGURATIONS: Readonly<Record<OpenwrtConfiguration, Configuration>> = {
  default: { files: stockFiles },
  untidy: { files: untidyFiles },
  'tri-band': triBand,
  'access-point': accessPoint,
  swconfig,
  'dsa-vlans': dsaVlans,
  'pppoe-vlan': pppoeVlan,
  'modem-only': modemOnly,
  'several-lans': severalLans,
  renamed,
  '5g-home': home5g,
  'two-modems': twoModems,
}
