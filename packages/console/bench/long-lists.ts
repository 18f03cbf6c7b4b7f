import { GET, type Operations } from '@router/simulator'

/** A screen with a list, and the device's replies for a list of any length. */
export interface LongList {
  name: string
  route: string
  usualLength: number
  /** Its first letter matches every row, and the whole of it few. */
  query: string
  /** A column of text in no order, which is the dearest to sort. */
  column: string
  operations(length: number): Operations
}

const replying = (reply: Record<string, unknown>) => GET(() => reply)
const rows = <Row>(length: number, row: (index: number) => Row): Row[] =>
  Array.from({ length }, (_, index) => row(index))

/** Every number below `length` once, out of order. */
const scattered = (index: number, length: number): number => (index * 7919) % length
const addressOf = (index: number): string => `10.0.${Math.floor(index / 250)}.${(index % 250) + 1}`
const macOf = (index: number): string => `02a4${index.toString(16).padStart(8, '0')}`.replace(/..(?!$)/g, '$&:')

export const LONG_LISTS: LongList[] = [
  {
    name: 'terminals',
    route: '/network/terminal',
    usualLength: 250,
    query: 'phone-12',
    column: 'Host name',
    operations(length) {
      const hosts = rows(length, (index) => ({ ipaddr: addressOf(index), macaddr: macOf(index) }))
      const radio = { wifi_type_ssid: '5G/Shop', speed: '433', bandwidth: '80', operation: 'ACCEPT' }
      return {
        get_arp: replying({ list: hosts.map((host) => ({ ...host, interface: 'br-lan' })) }),
        get_wifi_client: replying({
          list: hosts.map((host, index) => ({ ...host, ...radio, rssi: `${-40 - (index % 50)}` })),
        }),
        get_dhcp_allocation: replying({
          data: hosts.map(({ ipaddr, macaddr }, index) => ({
            dhcp_host: `phone-${scattered(index, length)}`,
            dhcp_ip: ipaddr,
            dhcp_mac: macaddr,
            dhcp_remain_lease: '3600',
          })),
        }),
      }
    },
  },
  {
    name: 'log lines',
    route: '/system/log',
    usualLength: 5000,
    query: 'terminal 12',
    column: 'Content',
    operations(length) {
      const lines = rows(length, (index) => {
        const date = new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString().slice(0, 19).replace('T', ' ')
        return `${date} ${index % 3 ? 'net' : 'sys'}:"dhcp: lease of terminal ${scattered(index, length)} renewed"`
      })
      return { get_log_list: replying({ data: lines.join('\n') }) }
    },
  },
  {
    name: 'rules',
    route: '/advanced/acl',
    usualLength: 100,
    query: '10.0.0.12',
    column: 'Source IP:port',
    operations: (length) => ({
      get_acl_rule: replying({
        data: rows(length, (index) => ({
          name: `rule${index + 1}`,
          enabled: '1',
          priority: `${index}`,
          target: 'DROP',
          proto: 'tcp',
          data_flow: 'forward',
          src_ip: addressOf(scattered(index, length)),
          src_port: '',
          dest_ip: '',
          dest_port: `${1024 + index}`,
        })),
      }),
    }),
  },
]
