const OCTET = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)'
const ADDRESS = `${OCTET}(\\.${OCTET}){3}`
const ADDRESSES = new RegExp(`^(,${ADDRESS}){0,15}$`)
const ROUTES = new RegExp(`^(,${ADDRESS}/([12]?\\d|3[0-2]),${ADDRESS}){0,20}$`)
const DOMAINS = /^(?=.{0,200}$)(,[a-z][a-z\d-]{0,62}(\.[a-z\d-]{1,63})*)*$/i
const TEXT = /^(,[a-z][\w.:/@?=&%+-]{0,200})?$/i
const NUMBER = /^(,\d{1,4})?$/
const BYTES = /^(,[\da-f]{2}(:[\da-f]{2}){1,100})?$/i

/** The options that home networks use, by what dnsmasq takes as their value. */
const FORMS: readonly (readonly [codes: string, values: readonly RegExp[]])[] = [
  ['3 4 6 7 41 42 44 69 138 150 option:router option:dns-server option:ntp-server', [ADDRESSES]],
  ['121 249 option:classless-static-route', [ROUTES]],
  ['15 119 option:domain-name option:domain-search', [DOMAINS]],
  ['2 26 46 108 option:mtu', [NUMBER]],
  ['17 43 60 66 67 100 101 114 160 252', [TEXT, BYTES, ADDRESSES]],
]

/** Whether dnsmasq is sure to take a `dhcp_option`. It is narrower than what dnsmasq can parse. */
export function isSafeDhcpOption(option: string): boolean {
  const [code = ''] = option.split(',')
  const [, values = []] = FORMS.find(([codes]) => codes.split(' ').includes(code)) ?? []
  return values.some((pattern) => pattern.test(option.slice(code.length)))
}
