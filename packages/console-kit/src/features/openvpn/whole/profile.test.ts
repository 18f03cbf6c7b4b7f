import { expect, test } from 'vitest'
import { validate } from '../../../model/schema'
import { openVpnClient } from '../model'
import { parseOptions } from './directives'
import { parseWholeProfile, partsIn } from './profile'

const pem = (label: string, body = 'QUJD') => `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----`
const CA = pem('CERTIFICATE')
const BASE = 'client\nremote vpn.example\n'

function problemOf(work: () => unknown) {
  try {
    work()
  } catch (error) {
    return error.problem
  }
}

const problemsOf = (text: string, typed = {}) =>
  validate(openVpnClient, { ...parseWholeProfile(text).settings, enabled: true, ...typed }).problems

test.each([
  'up /tmp/x',
  '--UP /tmp/x',
  '"up" /tmp/x',
  'ｕｐ /tmp/x',
  'tls-verify /tmp/x',
  'plugin /tmp/x.so',
  'engine dynamic',
  'providers /tmp/x',
  'config /tmp/x',
  'setenv opt up /tmp/x',
  'setenv user_up /tmp/x',
  'ignore-unknown-option up',
  'management 0.0.0.0 7505',
  'log /etc/passwd',
  'status /etc/passwd',
  'crl-verify /etc/passwd',
  'iproute /tmp/x',
  'dev-node /tmp/x',
  '<up>\n/tmp/x\n</up>',
])('%j is named, and goes no further', (line) => {
  const { settings, unused } = parseWholeProfile(BASE + line)
  expect([settings.options, unused.length]).toEqual(['', 1])
  expect(problemOf(() => parseOptions(`float\n${line}`))).toMatchObject({ code: 'unsafeOption', line: 2 })
})

test.each([
  'auth SHA1 up',
  'cipher ../x',
  'verify-x509-name \'a" up "b\'',
  'verify-x509-name "a\\" name',
  'verify-x509-name "a\0b"',
  `verify-x509-name "${'a'.repeat(240)} up /tmp/x"`,
  'remote-cert-tls client',
  'remote "a b"',
  'remote -up',
  'remote other.example 1194 tcp-server',
  'tls-auth ta.key 2',
  'dhcp-option DNS $(id)',
])('%j is refused with its line', (line) => {
  expect(problemOf(() => parseWholeProfile(BASE + line))).toMatchObject({ code: 'unsafeOption', line: 3 })
})

test.each([
  [`${BASE}pkcs12 me.p12\nstatic-challenge "Code" 1`, { code: 'vpnNeeds', needs: 'pkcs12, static-challenge' }],
  [`${BASE}http-proxy proxy.example 80`, { code: 'vpnNeeds', needs: 'http-proxy' }],
  ['server 10.8.0.0 255.255.255.0', { code: 'vpnNeeds', needs: 'server' }],
  ['[Interface]\nAddress = 10.0.0.2/32', { code: 'noRemote' }],
  [`${BASE}<ca>\n${CA}`, { code: 'pemUnmatched', marker: '<ca>', line: 3 }],
])('%j cannot connect, and says why', (text, problem) => {
  expect(problemOf(() => parseWholeProfile(text))).toEqual(problem)
})

test('nothing in a field can close its block or add a line', () => {
  const early = pem('CERTIFICATE', 'QUJD\n</ca>\nup /tmp/x\n<ca>')
  const problems = problemsOf(`${BASE}auth-user-pass\ncert a\ntls-crypt b`, {
    ca: early,
    cert: pem('CERTIFICATE', `${'A'.repeat(255)}</cert>`),
    key: `${pem('PRIVATE KEY')}\n${pem('X', 'up /tmp/x.sh')}`,
    tlsKey: pem('OpenVPN Static key V1', 'ab\n</tls-crypt>'),
    remote: 'vpn.example\nup x',
    username: 'me\nup x',
    password: 'a\rb',
    tlsMode: 'tls-crypt',
    device: 'tun\nup x',
  })
  expect(Object.keys(problems).sort().join(' ')).toBe('ca cert device key password remote tlsKey username')
  expect(parseWholeProfile(`${BASE}<ca>\n${early}\n</ca>`).unused).toEqual(['up'])
})

test('just what is missing is asked for', () => {
  const inline = `${BASE}<ca>\n${CA}\n</ca>\n`
  expect(Object.keys(problemsOf(`${inline}auth-user-pass`))).toEqual(['username', 'password'])
  const locked = `<cert>\n${CA}\n</cert>\n<key>\n${pem('ENCRYPTED PRIVATE KEY')}\n</key>`
  expect(Object.keys(problemsOf(inline + locked))).toEqual(['passphrase'])
  const { files, settings } = parseWholeProfile(`${BASE}ca "C:\\\\My keys\\\\CA.crt"\ncert me.crt\nkey me.key`)
  expect(files).toEqual({ ca: 'CA.crt', cert: 'me.crt', key: 'me.key' })
  expect(partsIn('me.crt', CA, files, settings)).toEqual({ cert: CA })
  expect(partsIn('ca.crt', CA, files, { ...settings, ca: CA })).toEqual({ ca: CA })
  expect(partsIn('both.pem', `${CA}\n${pem('PRIVATE KEY')}`, files, settings)).toEqual({
    cert: CA,
    key: pem('PRIVATE KEY'),
  })
})

test('old lines get their present form, once', () => {
  const { options } = parseWholeProfile(
    `${BASE}remote b.example 443 tcp4\nremote c.example\nport 53\ncipher AES-128-CBC\nredirect-gateway\ntls-remote vpn`,
  ).settings
  expect(options?.split('\n')).toEqual([
    'remote b.example 443 tcp',
    'remote c.example 53 udp',
    'cipher AES-128-CBC',
    'redirect-gateway def1',
    'verify-x509-name vpn name-prefix',
    'data-ciphers AES-256-GCM:AES-128-GCM:?CHACHA20-POLY1305:AES-128-CBC',
    'data-ciphers-fallback AES-128-CBC',
  ])
  expect(parseOptions(options)).toBe(options)
})
