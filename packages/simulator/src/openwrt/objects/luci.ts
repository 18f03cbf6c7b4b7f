import { hostsOf } from '../lan'
import { setPassword } from '../logins'
import { stringIn, type UbusObject } from '../ubus-object'
import { wirelessDevices } from './wireless'

const LEASE_SECONDS = 12 * 3600

export const luci: UbusObject = {
  getFeatures: () => ({ firewall4: true, hostapd: { sae: true, owe: true } }),
  setPassword: (args, { machine }) => ({
    result: setPassword(machine, stringIn(args, 'username'), stringIn(args, 'password')),
  }),
}

export const luciRpc: UbusObject = {
  getWirelessDevices: (_, { machine }) => wirelessDevices(machine),
  getDHCPLeases: (_, { machine }) => ({
    dhcp_leases: hostsOf(machine).map(({ name, mac, address, octet }) => ({
      expires: LEASE_SECONDS - ((machine.router.uptimeSeconds + octet * 60) % (LEASE_SECONDS / 2)),
      hostname: name,
      macaddr: mac.toUpperCase(),
      ipaddr: address,
    })),
    dhcp6_leases: [],
  }),
}
