import type { Host } from '../harness/host'

/** What the servers accept. A shell would make much of this password. */
export const LOGIN = { username: 'p4711@example', password: ' a"b\'c $(id) \\n #; </ca> ' }

export const PASSPHRASE = 'open sesame'

const MAKE_KEYS = `mkdir /run/keys; cd /run/keys
new='openssl req -config /dev/null -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2'
for name in ca otherCa; do
  $new -subj /CN=$name -addext basicConstraints=CA:TRUE -keyout $name.key -out $name
done
signed="$new -CA ca -CAkey ca.key -addext keyUsage=digitalSignature,keyAgreement"
$signed -subj '/O=Example VPN/CN=server' -addext extendedKeyUsage=serverAuth -keyout server.key -out server
faketime -f -9d $signed -subj /CN=old -addext extendedKeyUsage=serverAuth -keyout old.key -out old
$signed -subj /CN=client -keyout key -out cert
openssl pkey -in key -aes256 -passout 'pass:${PASSPHRASE}' -out lockedKey
openssl pkey -in key -traditional -aes256 -passout 'pass:${PASSPHRASE}' -out oldLockedKey
openvpn --genkey secret shared
openvpn --genkey tls-crypt-v2-server v2.key
openvpn --tls-crypt-v2 v2.key --genkey tls-crypt-v2-client v2
openssl x509 -in server -noout -fingerprint -sha256 | cut -d= -f2 >fingerprint`

const KEY_NAMES = ['ca', 'otherCa', 'cert', 'key', 'lockedKey', 'oldLockedKey', 'shared', 'v2', 'fingerprint'] as const

/** What a provider hands out, as text. */
export type Keys = Record<(typeof KEY_NAMES)[number], string>

const BY_LOGIN = '--auth-user-pass-verify /run/check via-file'

const SERVERS = {
  1194: `${BY_LOGIN} --verify-client-cert none --tls-crypt shared`,
  443: `${BY_LOGIN} --verify-client-cert none --proto tcp-server --tls-auth shared 0 --auth SHA512`,
  1195: '--data-ciphers AES-256-CBC --comp-lzo',
  1196: `${BY_LOGIN} --tls-crypt-v2 v2.key`,
  1197: '--cert old --key old.key',
  1198: '--dev tap',
}

/** Starts a server on each of those ports. Each takes all traffic, and names a DNS server. */
export async function startServers(host: Host): Promise<Keys> {
  await Promise.all([
    host.sh(MAKE_KEYS),
    host.write('/run/login', `${LOGIN.username}\n${LOGIN.password}\n`),
    host.write('/run/check', '#!/bin/sh\nexec /usr/bin/cmp -s "$1" /run/login\n', '755'),
  ])
  const started = Object.entries(SERVERS).map(([port, own], index) =>
    host
      .start(
        'sh',
        '-c',
        `exec openvpn --cd /run/keys --tmp-dir /run --dev tun --topology subnet --server 10.8.${index}.0 255.255.255.0 \
        --port ${port} --ca ca --cert server --key server.key --dh none --script-security 2 --duplicate-cn \
        --push 'redirect-gateway def1' --push 'dhcp-option DNS 10.8.${index}.1' --push block-outside-dns \\
        --push persist-tun ${own}`,
      )
      .printed('Initialization Sequence Completed'),
  )
  const texts = KEY_NAMES.map(async (name) => [name, (await host.sh(`cat /run/keys/${name}`)).trim()])
  await Promise.all(started)
  return Object.fromEntries(await Promise.all(texts))
}
