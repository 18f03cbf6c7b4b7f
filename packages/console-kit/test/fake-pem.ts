/** A PEM block whose content is plainly not a certificate or a key. */
export const fakePem = (label: string, body: string) => `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----`

export const CA = fakePem('CERTIFICATE', 'FAKE+AUTHORITY\nFOR+TESTS')
export const CERT = fakePem('CERTIFICATE', 'FAKE+CLIENT')
export const KEY = fakePem('PRIVATE KEY', 'FAKE+KEY')

export const PROFILE = `# Büro
client
dev tap0
proto tcp-client
remote vpn.example.com 443
cipher AES-256-GCM
<ca>
${CA}
</ca>
<cert>
${CERT}
</cert>
<key>
${KEY}
</key>
<extra-certs>
remote fake.example.com
</extra-certs>
`
