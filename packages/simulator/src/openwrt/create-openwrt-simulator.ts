import { asFetch, connectionOf, dropped } from '../as-fetch'
import type { Simulator, SimulatorOptions } from '../create-simulator'
import { withFaults } from '../faults'
import { setLine } from '../line'
import { createRouter } from '../router'
import { type AclGroup, type Grant, grantFor, grantsOf, UNAUTHENTICATED } from './access'
import { answerRpc, parseBody, requestsIn, type UbusRequest } from './bus'
import { CGI_IO } from './cgi-io'
import { CONFIGURATIONS, OPENWRT_CONFIGURATIONS, type OpenwrtConfiguration } from './configurations/all'
import { namedAfter, stockFiles } from './configurations/stock'
import { type Effects, effectsOf } from './effects'
import { loginFiles, type OpenwrtUser } from './logins'
import { type Files, Machine } from './machine'
import type { VirtualModem } from './modems/modem'
import { managedModems } from './modems/modem-manager'
import type { SmsStore } from './modems/sms-store'
import { file } from './objects/file'
import { luci, luciRpc } from './objects/luci'
import { networkDevice, networkInterface } from './objects/network'
import { ownAccount } from './objects/own-account'
import { rc } from './objects/rc'
import { NO_SESSION, rpcd, session, sessionOf } from './objects/session'
import { log, modemManager, system } from './objects/system'
import { rollBackIfDue, uci } from './objects/uci'
import { iwinfo } from './objects/wireless'
import { OPENWRT_PACKAGES, type OpenwrtPackage, PACKAGES } from './packages/all'
import { smsStoresOf } from './packages/sms'
import { endGuestPasses } from './packages/wifi-times'
import { reaches } from './reach'
import { hostapdObjects } from './services/hostapd'
import type { Caller, UbusObject } from './ubus-object'

/** What `createOpenwrtSimulator` takes. */
export interface OpenwrtSimulatorOptions extends Omit<SimulatorOptions, 'operations' | 'users'> {
  /** Root's rights: one group of an rpcd ACL file. Everything else is refused. */
  acl: AclGroup
  /** Logins beside root's. Root holds their groups too. */
  users?: readonly OpenwrtUser[]
  /** `default` is a fresh installation. `untidy` has been edited by hand and in LuCI for years. The others are layouts that owners have. */
  configuration?: OpenwrtConfiguration
  /** OpenWrt's release, such as `23.05.5` or `SNAPSHOT`, in place of the configuration's own. */
  version?: string
  /** With `1.1.3`, the firewall does not load a period that crosses midnight in UTC. */
  nftables?: string
  /** The objects that the bus lacks, as when their package is not installed. */
  without?: readonly string[]
  /** What is installed beyond an image with LuCI. A factory reset keeps them. */
  packages?: readonly OpenwrtPackage[]
}

/** One virtual OpenWrt router. It signs in `root` with the password `admin`. */
export interface OpenwrtSimulator
  extends Pick<Simulator, 'fetch' | 'faults' | 'expireTokens' | 'isLiveToken' | 'snapshot' | 'restore' | 'setUplink'> {
  /** Its text files by path, such as `/etc/config/network`. Read them, or change them in place. */
  readonly files: Files
  /** What its services make of those files. */
  readonly effects: Effects
  /** The modems that ModemManager holds, with their SIMs and the cells in reach. Change them in place. */
  readonly modems: VirtualModem[]
  /** The text messages of each modem, by its interface. Change them in place. */
  readonly sms: Record<string, SmsStore>
  /** The calls of each of the last 500 HTTP requests, oldest first. */
  readonly requests: UbusRequest[][]
  /** The rights in `acl` that no call has needed yet, as `scope object action`. */
  unusedGrants(): string[]
}

const MAX_REMEMBERED = 500
const USUAL_VERSION = '24.10.2'

const OBJECTS: Readonly<Record<string, UbusObject>> = {
  session,
  uci,
  file,
  system,
  log,
  luci,
  rc,
  iwinfo,
  'luci-rpc': luciRpc,
  'network.interface': networkInterface,
  'network.device': networkDevice,
  modemmanager: modemManager,
  'console-account': ownAccount,
}

/**
 * Makes a virtual OpenWrt router, which answers `…/ubus`, `…/cgi-upload` and `…/cgi-backup`. It never touches a network.
 *
 * @example
 * const router = createOpenwrtSimulator({ acl: rpcdAcl, configuration: 'untidy' })
 * const device = createDevice({ backend: openwrt({ url: '/', fetch: router.fetch }) })
 */
export function createOpenwrtSimulator(options: OpenwrtSimulatorOptions): OpenwrtSimulator {
  const { acl, configuration = 'default', profile = 'full', clock, restartMs, faults = {}, without = [] } = options
  if (!acl) throw new TypeError('createOpenwrtSimulator needs an acl, such as rpcdAcl of @router/console-kit/openwrt.')
  if (!Object.hasOwn(CONFIGURATIONS, configuration))
    throw new TypeError(`Unknown configuration "${configuration}". Choose from: ${OPENWRT_CONFIGURATIONS.join(', ')}.`)
  const { files, home, version = USUAL_VERSION } = CONFIGURATIONS[configuration]
  const router = Object.assign(createRouter(profile, clock, restartMs, options.unit), {
    version: options.version ?? version,
  })
  const installed = (options.packages ?? []).map((name) => {
    if (!OPENWRT_PACKAGES.includes(name))
      throw new TypeError(`Unknown package "${name}". Choose from: ${OPENWRT_PACKAGES.join(', ')}.`)
    return PACKAGES[name]
  })
  const { users = [] } = options
  const factoryFiles = Object.assign(stockFiles(profile), loginFiles(users), ...installed.map(({ files }) => files))
  const ofUnit = (given: Files) => (options.unit ? namedAfter(router.unit, given) : given)
  const machine = new Machine(router, ofUnit(factoryFiles), ofUnit(files(profile)), home)
  machine.nftables = options.nftables
  machine.programs = new Map(installed.flatMap(({ programs = {} }) => Object.entries(programs)))
  const onBus = [OBJECTS, ...installed.map(({ objects }) => objects)].flatMap((objects) => Object.entries(objects))
  const objectsNow = () =>
    Object.fromEntries([...onBus, ...hostapdObjects(machine)].filter(([name]) => !without.includes(name)))
  const usersGrants = new Map(users.map(({ username, acls }) => [username, acls.flatMap(grantsOf)]))
  const grants = grantsOf(acl)
  const everyones = grantsOf(UNAUTHENTICATED)
  const used = new Set<Grant | undefined>()

  function grantsFor(username: string): Grant[] {
    if (username === 'root') return grants.concat(...usersGrants.values(), everyones)
    return [...(usersGrants.get(username) ?? []), ...everyones]
  }

  function callerOf(token: string): Caller {
    const username = sessionOf(machine, token)?.username
    const anonymous = token === NO_SESSION ? everyones : []
    const held = username ? grantsFor(username) : anonymous
    function may(...right: [scope: string, object: string, action: string]) {
      const grant = grantFor(held, ...right)
      used.add(grant)
      return !!grant
    }
    return { machine, token, may, grantsFor }
  }

  /** Nothing runs on a timer, so what has become due happens before anyone looks. */
  function catchUp(): boolean {
    const isUp = router.isUp()
    if (isUp) rollBackIfDue(machine)
    if (isUp) endGuestPasses(machine)
    return isUp
  }

  async function handle(request: Request): Promise<Response> {
    const { hostname, pathname } = new URL(request.url)
    if (!catchUp() || !reaches(machine, hostname, connectionOf(request))) throw dropped()
    const name = `${pathname.split('/').at(-1)}`
    const cgi = Object.hasOwn(CGI_IO, name) && CGI_IO[name]
    if (request.method !== 'POST' || !(cgi || name === 'ubus')) return new Response('Not found', { status: 404 })

    const body = cgi ? undefined : parseBody(await request.arrayBuffer())
    const calls = cgi ? [{ operation: name, args: {} }] : requestsIn(body)
    if (simulator.requests.push(calls) > MAX_REMEMBERED) simulator.requests.shift()
    const operations = calls.map(({ operation }) => operation)
    return withFaults(router, simulator.faults, operations, async () => {
      catchUp()
      return cgi ? cgi(request, callerOf) : Response.json(answerRpc(body, objectsNow(), callerOf))
    })
  }

  const simulator: OpenwrtSimulator = {
    faults,
    requests: [],
    fetch: asFetch(handle),
    get files() {
      catchUp()
      return machine.files
    },
    get effects() {
      catchUp()
      return effectsOf(machine)
    },
    get modems() {
      catchUp()
      return managedModems(machine).map(({ modem }) => modem)
    },
    get sms() {
      catchUp()
      return smsStoresOf(machine)
    },
    expireTokens() {
      router.volatile(rpcd).sessions = {}
    },
    snapshot: () => router.snapshot(),
    restore: (snapshot) => router.restore(snapshot),
    isLiveToken(token) {
      if (!catchUp()) throw dropped()
      return !!sessionOf(machine, token)
    },
    setUplink: (state) => setLine(router, state),
    unusedGrants: () =>
      grants.filter((grant) => !used.has(grant)).map(({ scope, pattern, action }) => `${scope} ${pattern} ${action}`),
  }
  return simulator
}
