/** An OpenVPN client. Only a router that takes a profile whole has the optional fields. */
export interface OpenVpnClient {
  enabled: boolean
  remote: string
  port: number | null
  protocol: 'udp' | 'tcp'
  device: 'tun' | 'tap'
  /** The authority's certificates, as PEM text. */
  ca: string
  /** The client's certificate, as PEM text. */
  cert: string
  /** The client's private key, as PEM text. */
  key: string
  /** What the client proves itself with. Without the field, it is a certificate. */
  signIn?: 'certificate' | 'password' | 'both'
  username?: string
  password?: string
  /** Opens an encrypted `key`. */
  passphrase?: string
  /** How `tlsKey` guards the handshake. */
  tlsMode?: 'none' | 'tls-auth' | 'tls-crypt' | 'tls-crypt-v2'
  tlsKey?: string
  /** Further directives, one to a line, and only such as are known to be harmless. */
  options?: string
}
