// What any back end might do. A firmware has one back end, so its build turns off what that one never does, and the
// code and texts for it leave the image. The console's `firmware/without-abilities.ts` says which back end lacks what.

/** The router may undo a save that cuts the browser off. */
export const MAY_ROLL_BACK: boolean = true

/** The router may keep a save that cuts the browser off. */
export const MAY_LOCK_OUT: boolean = true

/** The router may say beforehand which resources it lacks. */
export const MAY_TELL_LACKS: boolean = true

/** The domain filter may work by DNS. */
export const MAY_FILTER_BY_DNS: boolean = true

/** The domain filter may work by reading HTTP requests. */
export const MAY_FILTER_BY_HTTP: boolean = true

/** A DHCP lease may be infinite. */
export const MAY_LEASE_FOREVER: boolean = true

/** The DHCP server may take a terminal's name for a keyword. */
export const MAY_RESERVE_NAMES: boolean = true

/** The router may have a layout of its owner's: no WAN, or firewall rules that were made elsewhere. */
export const MAY_HAVE_ANY_LAYOUT: boolean = true

/** The router may name its work mode, and whether it is authorized. */
export const MAY_TELL_MODE_AND_AUTHORIZATION: boolean = true

/** The dial method, APN auto fill and the order of modules and SIMs may be settings. */
export const MAY_STEER_MODEMS: boolean = true

/** The firewall as a whole, IPv6 and ICMP redirects may have switches. */
export const MAY_SWITCH_FIREWALL: boolean = true

/** An access control rule may have a priority number. */
export const MAY_NUMBER_RULES: boolean = true

/** Flow statistics may have days and a log. */
export const MAY_KEEP_FLOW_HISTORY: boolean = true

/** A restore may drop the settings that the backup does not hold. */
export const MAY_RESTORE_AFRESH: boolean = true

/** The router may download a firmware, from a URL or from its vendor. */
export const MAY_DOWNLOAD_FIRMWARE: boolean = true

/** Access control and parental rules may have a switch for the whole list. */
export const MAY_SUSPEND_RULES: boolean = true

/** The router may have QoS. */
export const MAY_LIMIT_SPEED: boolean = true

/** The router may have any number of radios and WiFi networks, and say whether they run. */
export const MAY_DETAIL_WIFI: boolean = true

/** The router may name no uplink while its repeater has one. */
export const MAY_OVERLOOK_REPEATER: boolean = true

/** The router may block WiFi terminals apart from its blacklist. */
export const MAY_BLOCK_ON_WIFI: boolean = true
