import { createDevice } from '@router/console-kit/device'
import { aclOf, CORE_FEATURES } from '@router/console-kit/manifests'
import { openwrt } from '@router/console-kit/openwrt'
import { createOpenwrtSimulator, OPENWRT_PACKAGES } from '@router/simulator'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { fakeClock, settle } from '../../../console-kit/test/connect'
import { brandChecks } from '../firmware/brand-checks'
import { helpSubjects } from '../firmware/help-modules'
import { answerImageContents } from '../firmware/image-contents'
import { bindKit } from './bindings'
import { KIT_MANIFESTS } from './manifests'
import { withRequired } from './selection'
import { tabsIn } from './tabs'

// A brand may omit everything else, so each feature must ask for all that it uses.

const alone = (id: string, known) => withRequired([...CORE_FEATURES.map((core) => core.id), id], known)
const idsOf = (features) => features.flatMap(({ bindings }) => Object.keys(bindings))

test.each(KIT_MANIFESTS.filter(({ tabs }) => tabs))(
  '$id requires every resource that its tabs use',
  async (feature) => {
    const known = [await bindKit('webapi'), await bindKit('openwrt')]
    const features = known.flatMap((bound) => alone(feature.id, bound))
    const brand = { selection: { features, known: features, inPart: new Map(), tabs: tabsIn(feature) } } as never
    const { output } = await build({
      configFile: false,
      logLevel: 'silent',
      plugins: [brandChecks({ brand }), answerImageContents({ brand }), helpSubjects({ brand })],
      build: {
        write: false,
        minify: false,
        rolldownOptions: {
          input: [...new Set(tabsIn(feature).map(({ component }) => component.file))],
          preserveEntrySignatures: 'strict',
          external: /^[\w@]|\.css$/,
        },
      },
    })
    const models = output.flatMap(({ modules }) => Object.entries(modules)).filter(([file]) => /\/model[./]/.test(file))
    const used = models
      .flatMap(([, { renderedExports }]) => renderedExports)
      .filter((name) => idsOf(known.flat()).includes(name))
    // A tab may need one of Home's resources only as a sign of the router's layout.
    const homes = idsOf(known.flatMap((features) => alone('', features)))
    expect([...used, ...homes]).toEqual(expect.arrayContaining(feature.tabs.flatMap(({ needs = [] }) => needs)))
    const completers = known.flat().filter(({ completes }) => completes === feature.id)
    const served = idsOf([...known.flatMap((features) => alone(feature.id, features)), ...completers])
    expect(served).toEqual(expect.arrayContaining(used))
  },
)

test.each(KIT_MANIFESTS.filter(({ backends }) => backends?.openwrt))(
  '$id is granted its reads and its saves',
  async ({ id }) => {
    const features = alone(id, await bindKit('openwrt'))
    const { bindings, rpcd } = features.find((feature) => feature.id === id)
    // One that names no file of its own saves with the rights of what it requires.
    const changeable = rpcd?.uci ?? features.flatMap((feature) => feature.rpcd?.uci ?? [])
    fakeClock()
    const simulator = createOpenwrtSimulator({
      acl: aclOf(features),
      packages: OPENWRT_PACKAGES,
      configuration: id === 'modem' ? 'two-modems' : 'untidy',
    })
    const backend = openwrt({ url: '/', fetch: simulator.fetch, features: [{ openwrt: bindings }] })
    const device = createDevice({ backend })
    await settle(device.signIn({ username: 'root', password: 'admin' }))
    for (const resourceId of Object.keys(bindings)) {
      const resource = { kind: 'reading', id: resourceId } as const
      const driver = backend.driver(resource)
      // This router has no 6 GHz radio.
      if (!driver.read || resourceId === 'wifi6') continue
      await settle(device.read(resource))
      // What a save builds on must include a file that it may change.
      const [file] = Object.entries(device.state(resource).revision?.configs ?? {}).flatMap(([name, sections]) =>
        sections.length && changeable.includes(name) ? name : [],
      )
      if (device.state(resource).revision?.configs) expect(file, resourceId).toBeDefined()
    }
  },
)
