import type { WifiNetwork } from '../model'

/** Whether a network has more than one password or kind of encryption. */
export const bandsDiffer = ({ encryption, password }: Partial<WifiNetwork>): boolean =>
  !encryption || (encryption.startsWith('wpa') && !password)
