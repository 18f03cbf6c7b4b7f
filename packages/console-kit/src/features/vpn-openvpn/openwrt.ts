import { settings } from '../../backends/openwrt/editable'
import { type Fields, flag, readFields, refuseField, text, writeFields } from '../../backends/openwrt/fields'
import { facesInternet } from '../../backends/openwrt/roles'
import { type Router, reading, type Subject, type Subjects } from '../../backends/openwrt/subject'
import { setInWanZone } from '../../backends/openwrt/subjects/zones'
import {
  type Configs,
  ensureSection,
  NO_SECTION,
  named,
  type Section,
  setOption,
  textOf,
} from '../../backends/openwrt/uci'
import type { CallContext, Change, SettingsDriver } from '../../device/backend'
import type { OpenVpnClient } from '../openvpn/model'
import { hasPassphrase } from '../openvpn/pem'
import type { TunnelStatus } from '../tunnel/model'
import { askScript, failureIn, OPENVPN, readState, type Signs } from '../vpn/openwrt-script'
import { fieldsIn, fileOf } from './openwrt-file'

// Each save writes the file that is not in use, and has UCI name it. So a rollback finds the old one whole, and procd
// restarts OpenVPN, which it would not for a new password alone. A name in `.conf` would start by itself.
const FILE_A = '/etc/openvpn/console-a.ovpn'
const FILE_B = '/etc/openvpn/console-b.ovpn'
const spareOf = (section?: Section) => (textOf(section, 'config') === FILE_A ? FILE_B : FILE_A)

// A request holds 64 KiB, and rpcd reads less than 256 KiB.
const PIECE_LENGTH = 15_000
const MAX_KIB = 200

// The start script passes over the last two.
const fields = {
  enabled: flag('enabled'),
  username: text('username'),
  password: text('password'),
  passphrase: text('cert_password'),
  signIn: text('console_sign_in', 'certificate'),
  tlsMode: text('console_tls_mode', 'none'),
} as Fields<OpenVpnClient>

const sectionIn = ({ openvpn = [] }: Configs): Section => named(openvpn, OPENVPN) ?? NO_SECTION

const inUci = settings<OpenVpnClient, Section, string>({
  configs: ['openvpn', 'firewall'],
  find: (configs, roles) => facesInternet(roles) && sectionIn(configs),

  async load(router, section) {
    const path = textOf(section, 'config')
    const isOurs = path === FILE_A || path === FILE_B
    return (isOurs && (await router.readIfThere<{ data: string }>('file', 'read', { path }))?.data) || ''
  },

  read: (section, _, file) => ({ ...readFields(fields, section), ...fieldsIn(file) }),

  write(_, changes, configs, file, roles) {
    const { openvpn = [] } = configs
    const section = ensureSection(openvpn, 'openvpn', OPENVPN)
    writeFields(fields, section, changes)
    setOption(section, 'config', spareOf(section))
    const { enabled, signIn, key = '' } = { ...readFields(fields, section), ...fieldsIn(file), ...changes }
    // The start script would send a login that is left over to a server that never asked for it.
    if (signIn === 'certificate') writeFields(fields, section, { username: '', password: '' })
    if (signIn === 'password' || !hasPassphrase(key)) writeFields(fields, section, { passphrase: '' })
    setInWanZone(configs, roles, 'device', OPENVPN, !!enabled)
  },
})

async function writeFile(router: Router, path: string, content: string): Promise<void> {
  if (content.length > MAX_KIB * 1024) refuseField('ca', { code: 'pemSize', max: MAX_KIB })
  for (let start = 0; start < content.length; start += PIECE_LENGTH) {
    const data = content.slice(start, start + PIECE_LENGTH)
    await router.send(['file', 'write', { path, data, append: start > 0, mode: 0o600 }])
  }
}

const openVpnClient: Subject = {
  ...inUci,
  connect(routerOf) {
    const driver = inUci.connect(routerOf) as SettingsDriver<OpenVpnClient>
    return {
      ...driver,
      async write(context: CallContext, change: Change<OpenVpnClient>) {
        const router = routerOf(context)
        const content = fileOf(change.value as OpenVpnClient)
        // While another page's change waits for its confirmation, the spare file is the one that it falls back on.
        await router.changes.hold(context)
        const path = spareOf(sectionIn(await router.configs('openvpn')))
        await writeFile(router, path, content)
        await driver.write(context, change)
        // The old file holds the old keys. If it cannot be removed now, the next save writes over it.
        await router
          .configs('openvpn')
          .then((configs) => router.send(['file', 'remove', { path: spareOf(sectionIn(configs)) }]))
          .catch(() => {})
      },
    }
  },
}

const SIGNS: Signs = [
  ['encryption', /AUTH_FAILED.*cipher|failed to negotiate cipher|Unsupported cipher|Cipher \S+ not supported/],
  ['login', /AUTH_FAILED/],
  ['passphrase', /private.key.password/i],
  ['expired', /certificate (has expired|is not yet valid)/],
  ['untrusted', /VERIFY.* ERROR|certificate verify failed/],
  ['stopped', /Options error|Cannot (load|open)|ERROR: Cannot|OpenSSL: error/],
  ['stopped', /Exiting due to fatal error/],
  ['unreachable', /poll timeout|negotiation failed|Cannot resolve|connect to .* failed|unreachable|refused|Inactivity/],
]

export const bindings: Subjects = {
  openVpnClient,

  openVpnStatus: reading<TunnelStatus>(async (router) => {
    const { enabled, address, received, sent, uptime } = await readState(router)
    if (address) {
      const uptimeSeconds = uptime ? Number(uptime) : undefined
      return { connected: true, address, receivedBytes: Number(received), sentBytes: Number(sent), uptimeSeconds }
    }
    const log = enabled ? await askScript(router, 'openvpn-log') : []
    // What an earlier process logged is about earlier settings.
    const process = /\[\d+\]: /.exec(`${log.at(-1)}`)?.[0]
    const own = log.filter((line) => line.includes(`${process}`))
    return { connected: false, ...failureIn(own, /Initialization Sequence Completed/, SIGNS) }
  }),
}
