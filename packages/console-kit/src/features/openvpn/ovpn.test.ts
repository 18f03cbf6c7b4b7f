import { legacyHookDecode } from '@exodus/bytes/encoding.js'
import fc from 'fast-check'
import { beforeEach, expect, test, vi } from 'vitest'
import { CA, CERT, fakePem, KEY, PROFILE } from '../../../test/fake-pem'
import { InputError } from '../../model/problem'
import { parseProfile, readProfile } from './ovpn'

const EXPECTED = {
  settings: { remote: 'vpn.example.com', port: '443', protocol: 'tcp', device: 'tap', ca: CA, cert: CERT, key: KEY },
  unused: ['cipher', 'extra-certs'],
}

/** Node has no `FileReader`. This one decodes by the same standard, and a browser test reads with the real one. */
class StandardReader {
  result = ''
  onload = () => {}
  async readAsText(file: Blob, encoding: string) {
    this.result = legacyHookDecode(new Uint8Array(await file.arrayBuffer()), encoding)
    this.onload()
  }
}

beforeEach(() => void vi.stubGlobal('FileReader', StandardReader))

const read = (content: string | Buffer, name = 'office.ovpn') =>
  readProfile(new File([typeof content === 'string' ? content : new Uint8Array(content)], name))
const utf16 = (text: string) => Buffer.from(text, 'utf16le')

test.each([
  ['as it is', PROFILE],
  ['with a byte order mark and CRLF', `\ufeff${PROFILE.replaceAll('\n', '\r\n')}`],
  ['with CR', PROFILE.replaceAll('\n', '\r')],
  ['in UTF-16 LE', utf16(`\ufeff${PROFILE}`)],
  ['in UTF-16 BE', utf16(`\ufeff${PROFILE}`).swap16()],
  ['in Latin-1', Buffer.from(PROFILE, 'latin1')],
  ['in capitals', PROFILE.toUpperCase()],
  ['with quotes and tabs', PROFILE.replace('remote vpn.example.com 443', `\tremote\t"vpn.example.com"  '443'`)],
  ['with comments', `;remote old.example.com\n${PROFILE.replace('443', '443 # udp').replace('tap0', 'tap0 ; tun')}`],
  ['with dashes and [inline]', `${PROFILE.replace('proto', '--proto')}ca [inline]`],
])('reads a profile %s', async (_, content) => expect(await read(content, 'OFFICE.OVPN')).toEqual(EXPECTED))

test.each([
  ['remote a.example', { port: '1194', protocol: 'udp', device: 'tun' }, []],
  ['port 1200\nremote a.example', { port: '1200' }, []],
  ['remote a.example 443 tcp4\nport 1200\nproto udp', { port: '443', protocol: 'tcp' }, []],
  ['dev-type tap\ndev tun0\nremote a.example', { device: 'tap' }, []],
  ['remote a.example\nremote b.example 443\nremote c.example', { port: '1194' }, ['remote']],
  ['remote a.example\nca "my ca.crt"\nproto sctp\ndev null', { protocol: 'udp' }, ['ca', 'proto', 'dev']],
  [
    '<connection>\nremote a.example\nproto tcp\n</connection>\n<connection>\nremote b.example\nport 1\n</connection>\nproto udp',
    { port: '1194', protocol: 'tcp' },
    ['connection'],
  ],
])('understands %j', (text, settings, unused) => {
  expect(parseProfile(text)).toMatchObject({ settings: { remote: 'a.example', ...settings }, unused })
})

test.each([
  ['client\n', 'a.ovpn', { code: 'noRemote' }],
  ['remote a.example\n<ca>\nFAKE', 'a.ovpn', { code: 'pemUnmatched', marker: '<ca>', line: 2 }],
  ['', 'a.ovpn', { code: 'emptyFile' }],
  ['remote a.example', 'a.zip', { code: 'fileType', types: '.ovpn, .conf' }],
])('refuses %j as %s', (content, name, problem) => expect(read(content, name)).rejects.toMatchObject({ problem }))

const OLD_LOCKED_KEY = fakePem('RSA PRIVATE KEY', 'Proc-Type: 4,ENCRYPTED\nDEK-Info: FAKE,00\n\nFAKE+KEY')

test.each([
  [`${PROFILE}auth-user-pass`, 'auth-user-pass'],
  [`${PROFILE}<auth-user-pass>\nada\nfake\n</auth-user-pass>`, 'auth-user-pass'],
  [`${PROFILE}nobind\ntls-auth ta.key 1\nauth-user-pass login.txt`, 'tls-auth, auth-user-pass'],
  [`${PROFILE}<tls-crypt>\nFAKE\n</tls-crypt>`, 'tls-crypt'],
  [`${PROFILE}<tls-crypt-v2>\nFAKE\n</tls-crypt-v2>`, 'tls-crypt-v2'],
  [`${PROFILE}pkcs12 ada.p12`, 'pkcs12'],
  [PROFILE.replace(KEY, fakePem('ENCRYPTED PRIVATE KEY', 'FAKE+KEY')), 'askpass'],
  [PROFILE.replace(KEY, OLD_LOCKED_KEY), 'askpass'],
])('refuses profile %# that cannot connect, and names only the cause', (content, needs) =>
  expect(read(content)).rejects.toMatchObject({ problem: { code: 'vpnNeeds', needs } }),
)

test('a login that is commented out does not count', async () =>
  expect(await read(`${PROFILE};auth-user-pass\n#tls-auth ta.key 1`)).toEqual(EXPECTED))

test('takes 256 KiB and no more', async () => {
  const full = 'remote a.example\n'.padEnd(256 * 1024, '#')
  expect((await read(full)).settings.remote).toBe('a.example')
  await expect(read(`${full}#`)).rejects.toMatchObject({ problem: { code: 'pemSize', max: 256 } })
})

test('throws only InputError', () => {
  const line = fc.oneof(fc.string(), fc.constantFrom('remote', '<connection>', '<(>', ...PROFILE.split('\n')))
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      try {
        expect(parseProfile(lines.join('\n')).settings.remote).toBeTruthy()
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
      }
    }),
    { seed: 4, numRuns: 500 },
  )
})
