import { DOWNSTREAM, trafficOf, UPSTREAM } from '../../webapi/subjects/traffic'
import { addressOf } from '../lan'
import type { Machine } from '../machine'
import type { UbusObject } from '../ubus-object'
import { isFalse, isTrue, optionOf, type Section, wordsOf } from '../uci-file'

const PPPOE_PASSWORD = 'broadband'

const defaultRoute = (nexthop: string) => [{ target: '0.0.0.0', mask: 0, nexthop, source: '0.0.0.0/0' }]

const leased = (address: string, mask: number, gateway: string) => ({
  'ipv4-address': [{ address, mask }],
  route: defaultRoute(gateway),
  'dns-server': [gateway],
})

/** What an interface has once it is up, or nothing if it cannot come up. */
function stateOf(section: Section): object | undefined {
  const gateway = optionOf(section, 'gateway')
  switch (optionOf(section, 'proto')) {
    case 'static':
      return {
        'ipv4-address': section.options.ipaddr ? [addressOf(section)] : [],
        route: gateway ? defaultRoute(gateway) : [],
        ...(section.options.ip6assign && {
          'ipv6-prefix-assignment': [{ 'local-address': { address: '2001:db8:1::1', mask: 60 } }],
        }),
      }
    case 'dhcp':
      return leased('203.0.113.24', 24, '203.0.113.1')
    case 'dhcpv6':
      return { 'ipv6-address': [{ address: '2001:db8::24', mask: 128 }] }
    case 'pppoe':
      return optionOf(section, 'password') === PPPOE_PASSWORD
        ? { l3_device: `pppoe-${section.name}`, ...leased('203.0.113.77', 32, '203.0.113.254') }
        : undefined
    case 'qmi':
    case 'modemmanager':
      return { l3_device: 'wwan0', ...leased('198.51.100.18', 30, '198.51.100.17') }
    default:
      return undefined
  }
}

function dumpOf({ router }: Machine, section: Section) {
  const isEnabled = !isTrue(section, 'disabled') && !isFalse(section, 'auto')
  const state = isEnabled ? stateOf(section) : undefined
  const device = optionOf(section, 'device')
  return {
    interface: section.name,
    up: !!state,
    proto: optionOf(section, 'proto'),
    ...(!device.startsWith('/') && { device }),
    ...(state && {
      uptime: router.uptimeSeconds,
      metric: Number(optionOf(section, 'metric')),
      l3_device: device,
      ...state,
      ...(section.options.dns && { 'dns-server': wordsOf(section, 'dns') }),
    }),
  }
}

export const networkInterface: UbusObject = {
  dump: (_, { machine }) => ({
    interface: machine.running('network', 'interface').map((section) => dumpOf(machine, section)),
  }),
}

export const networkDevice: UbusObject = {
  status(_, { machine: { router } }) {
    const device = (number: number, received: number, sent: number) => {
      const { rxall, txall } = trafficOf(router, received, sent)
      const statistics = { rx_bytes: Number(rxall), tx_bytes: Number(txall) }
      return { up: true, carrier: received > 0, macaddr: `02:00:00:00:00:0${number}`, statistics }
    }
    return {
      'br-lan': { ...device(1, UPSTREAM, DOWNSTREAM), 'bridge-members': ['lan1', 'lan2', 'lan3', 'phy0-ap0'] },
      lan1: device(1, UPSTREAM / 2, DOWNSTREAM / 2),
      lan2: device(1, UPSTREAM / 5, DOWNSTREAM / 5),
      lan3: device(1, 0, 0),
      wan: device(2, DOWNSTREAM, UPSTREAM),
      ...(router.profile !== 'no-modem' && { wwan0: device(3, DOWNSTREAM / 4, UPSTREAM / 4) }),
    }
  },
}
