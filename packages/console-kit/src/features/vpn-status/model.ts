/**
 * Where the home's traffic goes, for any kind of VPN.
 *
 * - `all`, `some`: the server answers, and all traffic goes through it, or that of some terminals or to some networks.
 * - `blocked`: it does not answer, and nothing goes around it.
 * - `bypassed`: it is switched on, but traffic goes around it.
 * - `down`: it does not answer, and nothing more is known.
 */
export type VpnState = 'off' | 'all' | 'some' | 'blocked' | 'bypassed' | 'down'
