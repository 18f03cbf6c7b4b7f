import { settings } from '../../backends/openwrt/editable'
import { type Fields, flag, readFields, refuseField, text, whole, writeFields } from '../../backends/openwrt/fields'
import { best } from '../../backends/openwrt/roles'
import { listIn } from '../../backends/openwrt/rpc'
import { type Router, reading, type Subjects, unsupported } from '../../backends/openwrt/subject'
import { type Links, readLinks, uplinkOf } from '../../backends/openwrt/subjects/interfaces'
import { modemsIn } from '../../backends/openwrt/subjects/modems'
import { NO_DATA, NOT_FOUND } from '../../backends/openwrt/ubus'
import {
  addSection,
  type Configs,
  ensureSection,
  flagOf,
  isOn,
  NO_SECTION,
  named,
  OWN_PREFIX,
  ofType,
  type Section,
  setOptions,
  textOf,
} from '../../backends/openwrt/uci'
import type { Ddns } from '../ddns/model'
import { outcomeOf, tellingLinesOf } from './log'

const OWN_NAME = `${OWN_PREFIX}ddns`
const LOG_FOLDER = '/var/log/ddns'
const UNIT_SECONDS: Partial<Record<string, number>> = { minutes: 60, hours: 3600, days: 86_400 }

const logLines = whole('ddns_loglines', 250)

const fields: Fields<Ddns> = {
  // The updater compares it as a number.
  enabled: { ...flag('enabled'), write: (service, on) => setOptions(service, { enabled: flagOf(on) }) },
  server: {
    ...text('service_name'),
    write: (service, name) => setOptions(service, { service_name: name, update_url: '', update_script: '' }),
  },
  domain: {
    ...text('lookup_host'),
    write: (service, domain) => setOptions(service, { lookup_host: domain, domain }),
  },
  username: text('username'),
  password: text('password'),
  intervalSeconds: {
    read: (service) =>
      (Number(textOf(service, 'check_interval')) || 10) *
      (UNIT_SECONDS[textOf(service, 'check_unit') || 'minutes'] ?? 1),
    write: (service, seconds) => setOptions(service, { check_interval: `${seconds}`, check_unit: 'seconds' }),
  },
}

/** The account for IPv4. The package's examples are nobody's. */
const serviceIn = ({ ddns = [] }: Configs): Section | undefined =>
  best(
    ofType(ddns, 'service').filter(
      (service) => !isOn(service, 'use_ipv6') && textOf(service, 'lookup_host') !== 'yourhost.example.com',
    ),
    (service) => [service.name === OWN_NAME, isOn(service, 'enabled')],
  )

/** Each is a file, and some come in packages of their own. */
async function readProviders(router: Router): Promise<string[]> {
  const folders = await Promise.all(
    ['default', 'custom'].map((folder) =>
      router.readIfThere<{ entries: { name?: string }[] }>('file', 'list', { path: `/usr/share/ddns/${folder}` }),
    ),
  )
  const files = folders.flatMap((folder) => listIn(folder?.entries))
  return [...new Set(files.flatMap(({ name = '' }) => /^(.+)\.json$/.exec(name)?.[1] ?? []))].sort()
}

async function readLog(router: Router): Promise<string[]> {
  const configs = await router.configs('ddns')
  const service = serviceIn(configs)
  const folder = textOf(named(configs.ddns ?? [], 'global'), 'ddns_logdir') || LOG_FOLDER
  // A log elsewhere is not granted.
  if (folder !== LOG_FOLDER || !isOn(service, 'use_logfile', true)) unsupported('file.read')
  if (!service) return []
  const answer = await router.ubus.read(router.context, ['file', 'read', { path: `${folder}/${service.name}.log` }])
  if (answer.status === NOT_FOUND || answer.status === NO_DATA) return []
  return tellingLinesOf((await router.unwrap<{ data: string }>(answer)).data ?? '')
}

export const bindings: Subjects = {
  ddns: settings<Ddns, Section[], [providers: string[], links: Links]>({
    configs: ['ddns', 'network'],
    find: ({ ddns }, { isAccessPoint }) => !isAccessPoint && !!ddns?.length && ddns,
    load: (router) => Promise.all([readProviders(router), readLinks(router)]),
    read: (config, configs) => ({
      ...readFields(fields, serviceIn(configs) ?? NO_SECTION),
      maxLogLines: logLines.read(named(config, 'global') ?? NO_SECTION),
    }),
    choices: ([server]) => ({ server }),
    write(config, { maxLogLines, ...changes }, configs, [providers, links], { wan }) {
      if (changes.server && !providers.includes(changes.server)) refuseField('server', { code: 'choice' })
      if (maxLogLines) logLines.write(ensureSection(config, 'ddns', 'global'), maxLogLines)
      // Most providers' files would send the password in the clear.
      const service = serviceIn(configs) ?? addSection(config, 'service', OWN_NAME, { use_https: '1' })
      writeFields(fields, service, changes)

      // ddns-scripts takes `wan` for granted. An owner's choice of another interface stays, if there is such a one.
      const uplink = uplinkOf(links)?.interface ?? wan ?? modemsIn(configs)[0]?.name
      for (const option of ['interface', 'ip_network']) {
        const isStray = service.name === OWN_NAME || !links.named(textOf(service, option) || 'wan')
        if (isStray && uplink) setOptions(service, { [option]: uplink })
      }
    },
  }),

  ddnsStatus: reading(async (router) => ({ updated: outcomeOf(await readLog(router)) })),

  ddnsLog: reading(async (router) => ({ text: (await readLog(router)).join('\n') })),
}
