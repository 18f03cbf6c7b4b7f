import { DeviceError } from '../../device/device-error'
import { validate } from '../../model/schema'
import { type OpenVpnClient, openVpnClient } from '../openvpn/model'
import { hasPassphrase } from '../openvpn/pem'
import { OPENVPN } from '../vpn/openwrt-script'

const OPTIONS_FOLLOW = '# Further options\n'

/** The text of OpenVPN's own file. It checks every field again, as one that was stored may never have met the rules. */
export function fileOf(client: OpenVpnClient): string {
  const { value, problems } = validate(openVpnClient, client)
  if (Object.keys(problems).length) throw new DeviceError('invalid', { operation: openVpnClient.id, problems })
  const { remote, port, protocol, device, ca, cert, key = '', tlsMode, tlsKey, options } = value
  const block = (name?: string, text?: string) => text && `<${name}>\n${text}\n</${name}>`
  const lines = [
    'client',
    'nobind',
    'verb 3',
    // It then waits longer after each refusal, where procd would start it again every five seconds.
    'auth-retry nointeract',
    'server-poll-timeout 15',
    // The device would keep its address while the server is gone, and so pass for connected.
    'pull-filter ignore persist-tun',
    `dev ${OPENVPN}`,
    `dev-type ${device}`,
    `proto ${protocol}`,
    `rport ${port}`,
    remote && `remote ${remote}`,
    // The start script writes this file, but leaves out the option for it if there is a login too.
    hasPassphrase(key) && `askpass /var/run/openvpn.${OPENVPN}.pass`,
    block('ca', ca),
    block('cert', cert),
    block('key', key),
    block(tlsMode, tlsKey),
  ]
  return `${lines.filter(Boolean).join('\n')}\n${OPTIONS_FOLLOW}${options}\n`
}

/** The fields in a file that `fileOf` wrote. An empty text gives those of a new client. */
export function fieldsIn(text: string): Partial<OpenVpnClient> {
  const [own = '', options = ''] = text.split(OPTIONS_FOLLOW)
  const directive = (name: string) => new RegExp(`^${name} (.*)`, 'm').exec(own)?.[1]
  const block = (name: string) => new RegExp(`<${name}>\n([^<]*)\n<`).exec(own)?.[1] ?? ''
  return {
    remote: directive('remote') ?? '',
    port: Number(directive('rport') ?? 1194),
    protocol: directive('proto') === 'tcp' ? 'tcp' : 'udp',
    device: directive('dev-type') === 'tap' ? 'tap' : 'tun',
    ca: block('ca'),
    cert: block('cert'),
    key: block('key'),
    tlsKey: block('tls-[\\w-]+'),
    options: options.trim(),
  }
}
