// What only some brands ask for. A firmware build turns off those that its brand does not, and their code and texts
// leave the image.

export const HAS_ROLES: boolean = true

export const HAS_FIRST_LOGIN: boolean = true

export const HAS_SUPPORT: boolean = true

export const HAS_HELP: boolean = true

export const HAS_OWN_HOME: boolean = true

export const HAS_SETUP: boolean = true

/** A new OpenWrt router has no password. Only the build of an image with the pack `setup` turns this on. */
export const TAKES_EMPTY_PASSWORD: boolean = false

export const HAS_DEVICES: boolean = true

export const HAS_MODEM_PACK: boolean = true

/** Stock components show parts of the pack `cellular`. Outside a firmware they must not, as the pack may be missing. */
export const HAS_MODEM_PAGE: boolean = false

/** The package has the script that runs one uqmi at a time, as it does with the pack `cellular` or `sms`. */
export const HAS_UQMI_LOCK: boolean = false

/** Outside a firmware, the back end's features tell which scripts the router has. */
export const MAY_HAVE_MODEM_SCRIPTS: boolean = true

export const HAS_FAILOVER: boolean = true

/** The repeater on OpenWrt. */
export const HAS_STATION: boolean = true

export const HAS_DDNS_PROVIDERS: boolean = true

/** NAT acceleration minds the queue of the pack `qos`. Outside a firmware, `sqmFeature` brings that. */
export const HAS_SQM_PAGE: boolean = false

export const HAS_WATCHCAT: boolean = true

export const HAS_VPN_PACK: boolean = true

/** Home tells of the VPN clients of a webapi router. On OpenWrt, the pack `vpn` has a card. */
export const HAS_TUNNEL_LINES: boolean = true

export const HAS_OPENVPN_TAB: boolean = true

export const HAS_PPP_TABS: boolean = true

/** No stock back end has `leaveCloud`. Only the build of an image whose brand binds it turns this on. */
export const HAS_CLOUD_LEAVING: boolean = false

/** The router may take an OpenVPN profile whole. */
export const HAS_WHOLE_PROFILES: boolean = true

/** The router may take only a profile's server and certificates. */
export const HAS_PLAIN_PROFILES: boolean = true
