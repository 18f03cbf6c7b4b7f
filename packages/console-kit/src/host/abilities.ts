// What any back end might do. A firmware has one back end, so its build turns off what that one never does, and the
// texts for it leave the image.

/** The router may undo a save that cuts the browser off. */
export const MAY_ROLL_BACK: boolean = true

/** The domain filter may work by DNS. */
export const MAY_FILTER_BY_DNS: boolean = true

/** A DHCP lease may be infinite. */
export const MAY_LEASE_FOREVER: boolean = true
