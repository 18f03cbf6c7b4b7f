import { isFalse, isTrue, optionOf, parseUci, type Section, wordsOf } from '../../../simulator/src/openwrt/uci-file'

// Stands in for OpenWrt's /etc/init.d/dnsmasq, for IPv4 and the options that the kit writes.
// It shares no code with the kit, so that a wrong option fails a test.

type Files = Readonly<Record<string, string | undefined>>

const toNumber = (address: string) => address.split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0)
const toAddress = (number: number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255).join('.')

/** The script passes over a plain option where it expects a list. */
function listOf({ options }: Section, option: string): string[] {
  const value = options[option]
  return Array.isArray(value) ? value : []
}

function serverLines(server: Section): string[] {
  const [domain, local] = [optionOf(server, 'domain'), optionOf(server, 'local')]
  return [
    isTrue(server, 'authoritative') ? 'dhcp-authoritative' : '',
    isTrue(server, 'domainneeded') ? 'domain-needed' : '',
    domain && `domain=${domain}`,
    local && `local=${local}`,
    ...listOf(server, 'address').map((entry) => `address=${entry}`),
  ]
}

function hostLines(host: Section): string[] {
  const fields = [...wordsOf(host, 'mac'), ...['ip', 'name', 'leasetime'].map((option) => optionOf(host, option))]
  return isFalse(host, 'enable') ? [] : [`dhcp-host=${fields.filter(Boolean).join()}`]
}

function rangeOf(pool: Section, network: Section | undefined): string {
  const netmask = optionOf(network, 'netmask')
  const router = toNumber(optionOf(network, 'ipaddr'))
  const size = 2 ** 32 - toNumber(netmask)
  const start = Number(optionOf(pool, 'start') || 100)
  const end = start + Number(optionOf(pool, 'limit') || 150) - 1
  const own = router % size
  // What ipcalc.sh makes of the other pools depends on the release.
  if (!(start > 0 && end < size - 1 && (own < start || own > end)))
    throw new Error('The stand-in for dnsmasq.init takes only a pool that fits its subnet, clear of the router.')
  return [toAddress(router - own + start), toAddress(router - own + end), netmask].join()
}

function poolLines(pool: Section, networks: readonly Section[]): string[] {
  const name = optionOf(pool, 'interface')
  const network = networks.find((section) => section.name === name)
  if (isTrue(pool, 'ignore')) return [`no-dhcp-interface=${optionOf(network, 'device')}`]
  if (optionOf(network, 'proto') !== 'static' || optionOf(pool, 'dhcpv4') === 'disabled') return []
  const options = Array.isArray(pool.options.dhcp_option) ? pool.options.dhcp_option : wordsOf(pool, 'dhcp_option')
  return [
    `dhcp-range=set:${name},${rangeOf(pool, network)},${optionOf(pool, 'leasetime') || '12h'}`,
    ...options.map((option) => `dhcp-option=${name},${option}`),
  ]
}

/** The lines of dnsmasq's configuration for a router's UCI files. */
export function dnsmasqLinesOf(files: Files): string[] {
  const networks = parseUci(files['/etc/config/network'] ?? '')
  const lines = parseUci(files['/etc/config/dhcp'] ?? '').flatMap((section) => {
    if (section.type === 'dnsmasq') return serverLines(section)
    if (section.type === 'host') return hostLines(section)
    return section.type === 'dhcp' ? poolLines(section, networks) : []
  })
  return lines.filter(Boolean)
}
