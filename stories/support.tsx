import { createDevice, DeviceError, DeviceProvider, SignInGate, useStore } from '@router/console-kit'
import { openwrt, rpcdAclWith } from '@router/console-kit/openwrt'
import { webapi } from '@router/console-kit/webapi'
import { createOpenwrtSimulator, createSimulator, OPENWRT_PACKAGES, type SimulatorOptions } from '@router/simulator'
import type { StoryObj } from '@storybook/react-vite'
import { type ComponentType, type ReactNode, useEffect, useState } from 'react'

/** A story in German, which has the longest words. */
export const inGerman = { globals: { language: 'de' } }

export const unreachable = new DeviceError('unreachable', { operation: 'example', code: '10' })

export const succeed = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 600))

export const fail = (): Promise<never> =>
  Promise.reject(new DeviceError('rejected', { operation: 'example', code: '-4' }))

const PACK_FEATURES = Object.values(
  import.meta.glob<Record<string, object>>('../packages/console-kit/src/features/*/device.ts', { eager: true }),
).flatMap((exported) => Object.entries(exported).flatMap(([name, value]) => (name.endsWith('Feature') ? value : [])))

function connectWebapi(profile: SimulatorOptions['profile']) {
  const simulator = createSimulator({ profile })
  const backend = webapi({ url: '/cgi-bin', fetch: simulator.fetch, features: PACK_FEATURES })
  return { simulator, username: 'admin', device: createDevice({ backend }) }
}

function connectOpenwrt(profile: SimulatorOptions['profile']) {
  const simulator = createOpenwrtSimulator({ profile, acl: rpcdAclWith(PACK_FEATURES), packages: OPENWRT_PACKAGES })
  const backend = openwrt({ url: '/', fetch: simulator.fetch, features: PACK_FEATURES })
  return { simulator, username: 'root', device: createDevice({ backend }) }
}

interface OnSimulatorProps extends SimulatorOptions {
  backend?: 'webapi' | 'openwrt'
  children: ReactNode
}

/** A simulator of its own, signed in. Its faults begin after the sign-in. */
export function OnSimulator({ children, faults = {}, profile, backend }: OnSimulatorProps): ReactNode {
  const [{ device, simulator, username }] = useState(() =>
    (backend === 'openwrt' ? connectOpenwrt : connectWebapi)(profile),
  )
  const [started, setStarted] = useState(false)
  const signedIn = useStore(device.session) === 'signed-in'
  if (signedIn && !started) {
    simulator.faults = faults
    setStarted(true)
  }
  useEffect(() => {
    device.signIn({ username, password: 'admin' })
  }, [device, username])
  return <DeviceProvider device={device}>{started && <SignInGate>{children}</SignInGate>}</DeviceProvider>
}

/** The story of a whole tab. */
export const screenStory = <Props extends object>(
  Screen: ComponentType<Props>,
  backend: OnSimulatorProps['backend'],
  props: NoInfer<Props>,
): StoryObj => ({
  render: () => (
    <OnSimulator backend={backend}>
      <Screen {...props} />
    </OnSimulator>
  ),
})
