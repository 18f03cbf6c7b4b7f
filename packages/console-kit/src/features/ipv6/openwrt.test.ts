import { testSaves, testUntidyReading } from '../../../test/openwrt-cases'
import { ipv6Network } from './model'

testUntidyReading(ipv6Network, { enabled: true, wanMode: 'dhcpv6', lanMode: 'hybrid' })

testSaves(ipv6Network, {
  default: [
    [{ enabled: false }, ['network.wan6.disabled=1']],
    [
      { wanMode: 'static', address: '2001:db8::2/64', gateway: '2001:db8::1', lanMode: 'slaac' },
      [
        'network.wan6.proto=static',
        'network.wan6.ip6addr=[2001:db8::2/64]',
        'network.wan6.ip6gw=2001:db8::1',
        'dhcp.lan.dhcpv6=disabled',
        'dhcp.lan.ra_flags=[none]',
        'dhcp.lan.ra_slaac=1',
      ],
    ],
    [
      { wanMode: 'relay', lanMode: 'relay' },
      [
        'dhcp.lan.dhcpv6=relay',
        'dhcp.lan.ra=relay',
        'dhcp.lan.ndp=relay',
        'dhcp.wan6=dhcp',
        'dhcp.wan6.interface=wan6',
        'dhcp.wan6.ignore=1',
        'dhcp.wan6.master=1',
        'dhcp.wan6.ra=relay',
        'dhcp.wan6.dhcpv6=relay',
        'dhcp.wan6.ndp=relay',
      ],
    ],
  ],
  untidy: [[{ enabled: false }, ['-network.wan6.auto', 'network.wan.ipv6=1', 'network.wan6.disabled=1']]],
})
