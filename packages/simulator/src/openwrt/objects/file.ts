import { slot } from '../../router'
import type { Files, Machine } from '../machine'
import { ddnsLogOf } from '../packages/ddns-scripts'
import { sqmStateOf } from '../packages/sqm-scripts'
import { PROGRAMS } from '../programs'
import { generatedFileOf } from '../services/dnsmasq'
import { type Args, type Caller, fail, stringIn, type UbusObject } from '../ubus-object'

const MAX_READ_BYTES = 262_143

const temporary = slot('temporaryFiles', (): Files => ({}))

export const temporaryFiles = ({ router }: Machine): Files => router.volatile(temporary)

/** `/tmp` and `/var` lie in memory. */
const filesAround = (path: string, machine: Machine): Files =>
  /^\/(tmp|var)\//.test(path) ? temporaryFiles(machine) : machine.files

function pathIn(args: Args, { may }: Caller, action: string): string {
  const path = stringIn(args, 'path')
  // As rpcd does since July 2026, both the path and where its links lead must be granted.
  const resolved = path.replace(/^\/var\//, '/tmp/')
  return may('file', path, action) && may('file', resolved, action) ? path : fail('denied')
}

/** The kernel's counters of CPU time, for a load that swings between 5 and 25 percent. */
function processorTimes({ router: { uptimeSeconds } }: Machine): string {
  const busy = Math.round(15 * uptimeSeconds + 40 * Math.sin(uptimeSeconds / 4))
  return `cpu  ${busy} 0 0 ${100 * uptimeSeconds - busy} 0 0 0 0 0 0\n`
}

export const file: UbusObject = {
  read(args, caller) {
    const path = pathIn(args, caller, 'read')
    const data =
      path === '/proc/stat'
        ? processorTimes(caller.machine)
        : (generatedFileOf(caller.machine, path) ??
          filesAround(path, caller.machine)[path] ??
          ddnsLogOf(caller.machine, path) ??
          fail('notFound'))
    return data.length > MAX_READ_BYTES ? fail('tooLarge') : { data: data || fail('noData') }
  },

  list(args, caller) {
    const folder = `${pathIn(args, caller, 'list')}/`
    const paths = Object.keys(filesAround(folder, caller.machine)).filter((path) => path.startsWith(folder))
    const names = new Set(paths.map((path) => path.slice(folder.length).replace(/\/.*/, '')))
    return names.size ? { entries: [...names].map((name) => ({ name })) } : fail('notFound')
  },

  stat(args, caller) {
    const path = pathIn(args, caller, 'list')
    const text = filesAround(path, caller.machine)[path] ?? sqmStateOf(caller.machine, path) ?? fail('notFound')
    return { path, type: 'file', size: text.length }
  },

  write(args, caller) {
    const path = pathIn(args, caller, 'write')
    const files = filesAround(path, caller.machine)
    files[path] = ((args.append && files[path]) || '') + stringIn(args, 'data')
  },

  remove(args, caller) {
    const path = pathIn(args, caller, 'write')
    const uploads = caller.machine.router.volatile(caller.machine.uploads)
    const files = filesAround(path, caller.machine)
    if (!uploads[path] && files[path] === undefined) fail('notFound')
    delete uploads[path]
    delete files[path]
  },

  exec(args, { machine, may }) {
    const command = stringIn(args, 'command')
    const params = Array.isArray(args.params) ? args.params.map(String) : []
    if (args.env) fail('denied')
    const installed = machine.files[command] && machine.programs.get(command)
    const program = (Object.hasOwn(PROGRAMS, command) && PROGRAMS[command]) || installed || fail('notFound')
    if (!may('file', [command, ...params].join(' '), 'exec') && !may('file', command, 'exec')) fail('denied')
    return { code: 0, ...program(params, machine) }
  },
}
