import { type Router, slot } from '../router'
import type { VirtualModem } from './modems/modem'
import type { SmsStore } from './modems/sms-store'
import { optionOf, parseUci, type Section } from './uci-file'

/** Text files by path. */
export type Files = Record<string, string | undefined>

/** What a program prints, and how it ends. */
export interface Output {
  code?: number
  stdout?: string
  stderr?: string
}

export type Program = (params: string[], machine: Machine) => Output

export const PASSWORD_FILE = '/etc/shadow'

// Services take a moment to pick a change up.
const RELOAD_MS = 2000

const reload = slot('reload', (): { at?: number; before?: Files } => ({}))
const ruleSet = slot('ruleSet', (): { timeZone?: string } => ({}))

const timeZoneIn = (files: Files): string =>
  optionOf(
    parseUci(files['/etc/config/system'] ?? '').find(({ type }) => type === 'system'),
    'timezone',
  )

/** All services share what was read, so none may change it. */
function frozen(section: Section): Section {
  for (const part of [section, section.options, ...Object.values(section.options)]) Object.freeze(part)
  return section
}

/** A router with files, and services that run on them. */
export class Machine {
  /** What was uploaded, by path. */
  readonly uploads = slot('uploads', (): Record<string, { name: string; bytes: Uint8Array } | undefined> => ({}))
  /** By their place in sysfs. They are hardware, so no reset or backup touches them. */
  readonly modems = new Map<string, VirtualModem>()
  /** By the modem's device. They are hardware too. */
  readonly smsStores = new Map<string, SmsStore>()
  /** The version of nftables, where it matters. */
  nftables?: string
  /** The programs of the installed packages, by path. */
  programs = new Map<string, Program>()
  private readonly disk
  /** The last reading of each configuration. One request looks at the same file dozens of times. */
  private readonly parsed = new Map<string, { text: string; sections: readonly Section[] }>()

  constructor(
    readonly router: Router,
    readonly factoryFiles: Files,
    files: Files,
    private readonly homeName?: string,
  ) {
    this.disk = slot('files', () => ({ ...factoryFiles }))
    Object.assign(this.files, files)
  }

  /** Change them in place. */
  get files(): Files {
    return this.router.stored(this.disk)
  }

  /** The interface that the home's terminals are on. A factory reset makes it `lan` again. */
  get home(): Section | undefined {
    const interfaces = this.running('network', 'interface')
    return interfaces.find(({ name }) => name === this.homeName) ?? interfaces.find(({ name }) => name === 'lan')
  }

  get now(): number {
    return this.router.clock.now()
  }

  /** The zone of the hours in the firewall's rules. nftables turns them into UTC once, when it loads them. */
  get firewallTimeZone(): string {
    return this.router.volatile(ruleSet).timeZone ?? timeZoneIn(this.files)
  }

  reloadFirewall(): void {
    this.router.volatile(ruleSet).timeZone = timeZoneIn(this.filesInForce(this.now))
  }

  /** Writes configuration files, and has the services reload. */
  commit(files: Files, at = this.now): void {
    // A change of `system` alone does not reload the firewall.
    this.router.volatile(ruleSet).timeZone = '/etc/config/firewall' in files ? undefined : this.firewallTimeZone
    Object.assign(this.router.volatile(reload), { before: { ...this.filesInForce(at) }, at })
    Object.assign(this.files, files)
  }

  /** The sections of one type that the services run on. */
  running(config: string, type: string): Section[] {
    const text = this.filesInForce(this.now)[`/etc/config/${config}`] ?? ''
    const last = this.parsed.get(config)
    const sections = last?.text === text ? last.sections : parseUci(text).map(frozen)
    this.parsed.set(config, { text, sections })
    return sections.filter((other) => other.type === type)
  }

  private filesInForce(moment: number): Files {
    const { at = -Infinity, before } = this.router.volatile(reload)
    return (moment < at + RELOAD_MS && before) || this.files
  }
}
