import { type Keys, LOGIN, PASSPHRASE } from './openvpn'

/** A profile in a provider's style, with what its owner adds. */
export interface Sample {
  style: string
  text: string
  /** Files that come with it, by name. */
  files?: Record<string, string>
  typed?: object
  /** `connected`, or the cause of the failure. */
  outcome: string
}

const inline = (blocks: Record<string, string>) =>
  Object.entries(blocks)
    .map(([tag, text]) => `<${tag}>\n${text}\n</${tag}>\n`)
    .join('')

/** A login and `tls-crypt`, as most commercial providers have it. */
export const commercial = ({ ca, shared }: Keys): string =>
  `client\ndev tun\nproto udp\nremote vpn.example 1194\nresolv-retry infinite\nnobind\npersist-key\npersist-tun
remote-cert-tls server\nauth-user-pass\nverb 3\n${inline({ ca, 'tls-crypt': shared })}`

export function samplesWith(keys: Keys): Sample[] {
  const { ca, otherCa, cert, key, lockedKey, oldLockedKey, shared, v2, fingerprint } = keys
  const own = inline({ ca, cert, key })
  const old = 'client\nremote vpn.example 1195\ncipher AES-256-CBC\ncomp-lzo\n'
  const locked = `client\nremote vpn.example 1196\nauth-user-pass\naskpass\n${inline({ ca, cert, key: lockedKey, 'tls-crypt-v2': v2 })}`
  const connects = (style: string, text: string, typed?: object, files?: Sample['files']) => ({
    style,
    text,
    typed,
    files,
    outcome: 'connected',
  })
  const fails = (outcome: string, style: string, text: string, typed?: object) => ({ style, text, typed, outcome })
  return [
    connects(
      'TCP with tls-auth, for Windows',
      `\uFEFFclient\ndev tun\nproto tcp-client\nremote 203.0.113.1 443\nauth SHA512\nauth-user-pass "C:\\\\login.txt"
block-outside-dns\nregister-dns\nroute-method exe\nwindows-driver wintun\nsetenv opt block-outside-dns\nkey-direction 1
verify-x509-name "O=Example VPN, CN=server" subject\n${inline({ ca, 'tls-auth': shared })}`.replaceAll('\n', '\r\n'),
      LOGIN,
    ),
    connects(
      'separate files',
      'client\nremote vpn.example 443 tcp\nauth SHA512\nauth-user-pass\nca keys/ca.crt\ntls-auth ta.key 1\n',
      LOGIN,
      { 'ta.key': shared, 'ca.crt': ca },
    ),
    connects(
      'an old NAS',
      `${old}ns-cert-type server\nkeysize 256\nredirect-gateway\nca ca.crt\ncert me.crt\nkey me.key\n`,
      undefined,
      {
        'me.crt': `Certificate:\n    Data:\n${cert}`,
        'me.key': key,
        'ca.crt': ca,
      },
    ),
    connects('a key that is locked in the old way', old + inline({ ca, cert, key: oldLockedKey }), {
      passphrase: PASSPHRASE,
    }),
    connects('a login, a locked key and tls-crypt-v2', locked, { ...LOGIN, passphrase: PASSPHRASE }),
    connects(
      'connection blocks, of which the first is dead',
      `client\nconnect-timeout 1\nauth-user-pass\n${inline({ connection: 'remote vpn.example 9' })}<connection>
remote vpn.example\nport 1194\n</connection>\n${inline({ ca, 'tls-crypt': shared })}`,
      LOGIN,
    ),
    connects(
      'a fingerprint for an authority, and the login inside',
      `client\nremote vpn.example\n${inline({ 'peer-fingerprint': fingerprint, 'tls-crypt': shared, 'auth-user-pass': `${LOGIN.username}\n${LOGIN.password}` })}`,
    ),
    connects('a bridge, with Blowfish', `client\ndev tap0\ncipher BF-CBC\nremote vpn.example 1198\n${own}`),
    connects(
      'scripts for Linux, and worse',
      `${commercial(keys)}script-security 2\nup "/bin/sh -c 'echo >/run/ran'"\nsetenv opt tls-verify /run/none\nplugin /run/none.so
config /run/none\nlog /run/ran\n--status /run/ran\nwritepid /run/ran\nmanagement /run/ran unix\nsetenv user_up /run/none\nuser nobody\n`,
      LOGIN,
    ),
    fails('passphrase', 'a wrong password for the key', locked, { ...LOGIN, passphrase: 'closed' }),
    fails('expired', 'an expired server', `client\nremote vpn.example 1197\n${own}`),
    fails('untrusted', 'another authority', commercial({ ...keys, ca: otherCa }), LOGIN),
    fails('encryption', 'no cipher in common', `client\nremote vpn.example 1195\ncomp-lzo\n${own}`),
    fails('unreachable', 'a dead server', `client\nconnect-timeout 1\nremote vpn.example 9\n${own}`),
    fails('stopped', 'options that contradict each other', `client\nremote vpn.example 443 tcp\nfragment 1300\n${own}`),
  ]
}
