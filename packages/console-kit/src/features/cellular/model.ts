import { MAY_STEER_MODEMS } from '../../host/abilities'
import { oneOf, parseText } from '../../model/parsers/text'
import type { Settings } from '../../model/resource'
import { parseApn, parseDialNumber, parseImei, parsePin } from './parsers'

/** How the cellular module dials, and with which SIM. */
export interface CellularConnection {
  /** Use the cellular uplink even while the WAN port is up. */
  cellularFirst: boolean
  dialMethod: 'ppp' | 'gobinet' | 'usb-dhcp' | 'qmi' | (string & {})
  /** Choosing a carrier fills in its APN. */
  autoApn: boolean
  /** An ISO 3166 code, or empty. */
  country: string
  carrier: string
  apn: string
  dialNumber: string
  pin: string
  username: string
  password: string
  /** From 1. */
  preferredModule: number
  /** From 1. */
  preferredSim: number
  /** Change to the other SIM when the connection drops. */
  autoSwitchSim: boolean
}

/** The cellular uplink. A save carries the PIN only if it changed, as three wrong tries lock a SIM. */
export const cellularConnection: Settings<CellularConnection> = {
  kind: 'settings',
  id: 'cellularConnection',
  secrets: ['pin', 'password'],
  rules: ({ dialMethod = 'ppp' }, { choices }) => ({
    apn: parseApn,
    dialNumber: dialMethod === 'ppp' && parseDialNumber,
    pin: parsePin,
    username: parseText,
    ...(MAY_STEER_MODEMS && {
      dialMethod: oneOf(['ppp', 'gobinet', 'usb-dhcp', 'qmi']),
      preferredModule: oneOf((choices?.preferredModule as number[] | undefined) ?? [1, 2]),
      preferredSim: oneOf((choices?.preferredSim as number[] | undefined) ?? [1, 2]),
    }),
  }),
}

/** What the cellular module calls itself on the network. */
export interface ModemIdentity {
  /** Empty if the router could not read it. */
  imei: string
}

/** The module's IMEI. Changing it is restricted by law in some countries. */
export const modemIdentity: Settings<ModemIdentity> = {
  kind: 'settings',
  id: 'modemIdentity',
  rules: () => ({ imei: parseImei }),
}
