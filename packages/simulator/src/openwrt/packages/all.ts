import { consoleNftables } from './console-nftables'
import { ddnsScripts } from './ddns-scripts'
import { modemmanager } from './modemmanager'
import { mwan3 } from './mwan3'
import { nlbwmon } from './nlbwmon'
import { consoleSms } from './sms'
import { sqmScripts } from './sqm-scripts'
import { upnp } from './upnp'
import { usage } from './usage'
import { consoleVpn, openvpn, pptp, xl2tpd } from './vpn'
import { watchcat } from './watchcat'
import { wifiTimes } from './wifi-times'
import { wireguard } from './wireguard'

export const PACKAGES = {
  'console-nftables': consoleNftables,
  'console-sms': consoleSms,
  'console-vpn': consoleVpn,
  'ddns-scripts': ddnsScripts,
  modemmanager,
  mwan3,
  nlbwmon,
  openvpn,
  pptp,
  'sqm-scripts': sqmScripts,
  upnp,
  usage,
  watchcat,
  'wifi-times': wifiTimes,
  wireguard,
  xl2tpd,
}

/** A package that the virtual OpenWrt router can have installed. */
export type OpenwrtPackage = keyof typeof PACKAGES

/** All of them. */
export const OPENWRT_PACKAGES = Object.keys(PACKAGES) as OpenwrtPackage[]
