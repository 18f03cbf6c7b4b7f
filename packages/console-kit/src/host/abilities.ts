// What any back end might do. A firmware has one back end, so its build turns off what that one never does, and the
// texts for it leave the image.

/** The router may undo a save that cuts the browser off. */
export const MAY_ROLL_BACK: boolean = true

/** The domain filter may work by DNS. */
export const MAY_FILTER_BY_DNS: boolean = true

/** A DHCP lease may be infinite. */
export const MAY_LEASE_FOREVER: boolean = true

/** The DHCP server may take a terminal's name for a keyword. */
export const MAY_RESERVE_NAMES: boolean = true

/** The router may have a layout of its owner's: no WAN, or firewall rules that were made elsewhere. */
export const MAY_HAVE_ANY_LAYOUT: boolean = true
