import { createOpenwrtSimulator, type OpenwrtSimulator, type OpenwrtSimulatorOptions } from '@router/simulator'
import { expect } from 'vitest'
import { createDevice, type DeviceOptions } from '../src/device'
import { type FeatureBindings, openwrt, rpcdAclWith } from '../src/openwrt'
import { fakeClock, settle } from './connect'

export const ROOT = { username: 'root', password: 'admin' }

/** Another browser on the same router. */
export const deviceOn = (
  simulator: OpenwrtSimulator,
  url = '/',
  options?: Partial<DeviceOptions>,
  features?: FeatureBindings[],
) => createDevice({ backend: openwrt({ url, fetch: simulator.fetch, features }), ...options })

/** Every section and option, one to a line. An anonymous section goes by what identifies it to a reader. */
function linesOf({ files }: OpenwrtSimulator) {
  const sections = Object.entries(files).flatMap(([path, text = '']) =>
    (path.startsWith('/etc/config/') ? text.split('\nconfig ').slice(1) : []).map((block) => {
      const [heading = '', ...rows] = block.trim().split('\n')
      const [type, name] = heading.replaceAll("'", '').split(' ')
      const options = new Map<string, string>()
      for (const row of rows) {
        const [, kind, option = '', quoted = ''] = /^\t(\w+) (\w+) '(.*)'$/.exec(row) ?? []
        const value = quoted.replaceAll("'\\''", "'")
        options.set(option, kind === 'list' ? `${options.get(option)?.replace(/]$/, '|') ?? '['}${value}]` : value)
      }
      const known =
        type === 'wifi-iface' ? `${options.get('mode')} ${options.get('device')} ${options.get('network')}` : ''
      const label = name ?? `@${type}(${known || (options.get('name') ?? options.get('target') ?? '')})`
      return { label: `${path.slice(12)}.${label}`, type, options }
    }),
  )
  return {
    order: sections.map(({ label }) => label),
    values: new Map(
      sections.flatMap(({ label, type, options }) => [
        [label, type],
        ...[...options].map(([option, value]) => [`${label}.${option}`, value] as const),
      ]),
    ),
  }
}

/** A signed-in device on a virtual OpenWrt router of its own, under a fake clock. */
export async function connectOpenwrt(
  { features = [], ...options }: Partial<OpenwrtSimulatorOptions> & { features?: FeatureBindings[] } = {},
  url?: string,
) {
  fakeClock()
  const simulator = createOpenwrtSimulator({ acl: rpcdAclWith(features), ...options })
  const device = deviceOn(simulator, url, {}, features)
  await settle(device.signIn(ROOT))
  simulator.requests.length = 0
  let before = linesOf(simulator)

  /** What has changed on the disk since the last look: `name=value` is new or different, `-name` is gone. */
  function changes() {
    const after = linesOf(simulator)
    const stayed = (label: string) => before.values.has(label) && after.values.has(label)
    expect(after.order.filter(stayed), 'the order of the sections').toEqual(before.order.filter(stayed))
    const gone = [...before.values.keys()].filter((key) => !after.values.has(key))
    const lines = [
      ...gone
        .filter((key) => !gone.includes(key.replace(/\.\w+$/, '')) || before.order.includes(key))
        .map((key) => `-${key}`),
      ...[...after.values].flatMap(([key, value]) => (before.values.get(key) === value ? [] : `${key}=${value}`)),
    ]
    before = after
    return lines
  }

  /** Changes a file behind the console's back. */
  function editFile(config: string, from: string, to: string) {
    const path = `/etc/config/${config}`
    expect(simulator.files[path]).toContain(from)
    simulator.files[path] = simulator.files[path]?.replace(from, to)
    before = linesOf(simulator)
  }

  const operations = () => simulator.requests.flat().map(({ operation }) => operation)
  return { simulator, device, changes, editFile, operations, order: () => linesOf(simulator).order }
}
