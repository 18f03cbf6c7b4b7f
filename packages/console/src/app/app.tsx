import { brand, Chart } from 'virtual:brand'
import {
  DeviceProvider,
  type Host,
  KitProvider,
  type LinkProps,
  OperationProgress,
  useStore,
} from '@router/console-kit'
import { type ReactNode, useEffect, useMemo } from 'react'
import { useLocation } from 'wouter'
import { Alerts } from './alerts'
import { LoginPage } from './login-page'
import { HOME, isKnownRoute, useTab } from './navigation'
import { link } from './page.css'
import { Shell } from './shell/shell'
import { device, urlAt } from './state/device'
import { draftStore } from './state/drafts'
import { setDirty } from './state/hash-location'
import { screenDevice } from './state/late-failures'
import { menuState } from './state/menu'
import { isOn } from './state/menu-file'

const LOGIN = '/login'

function Link({ to, children }: LinkProps): ReactNode {
  return (
    useTab(to) && (
      <a className={link} href={`#${to}`}>
        {children}
      </a>
    )
  )
}

function useConsoleHost(): Host {
  const { file } = useStore(menuState)
  return useMemo(
    () => ({
      ...brand.host,
      Link,
      Chart,
      drafts: draftStore,
      onDirtyChange: setDirty,
      endpoint: { port: Number(location.port), urlAt },
      features: file && {
        cellular: ['net_cellular1', 'net_cellular2', 'imei'].some((flag) => isOn(file.net?.[flag])),
        wifi2: isOn(file.wifi?.wifi_2),
        wifi5: isOn(file.wifi?.wifi_5),
        onlineUpgrade: isOn(file.config?.online_upgrade),
      },
    }),
    [file],
  )
}

/** Where a location must lead instead, if anywhere. */
function guard(location: string, signedOut: boolean): string | false {
  const [path, query] = location.split('?')
  if (signedOut) return path !== LOGIN && `${LOGIN}?redirect=${encodeURIComponent(path === '/' ? HOME : location)}`
  const wanted = new URLSearchParams(query).get('redirect') ?? ''
  if (path === LOGIN) return isKnownRoute(`${wanted.split('?')[0]}`) ? wanted : HOME
  return (path === '/' || path === `${HOME}/dashboard`) && HOME
}

export function App(): ReactNode {
  const [location, redirect] = useLocation()
  const signedOut = useStore(device.session) === 'signed-out'
  const operation = useStore(device.operation)
  const target = guard(location, signedOut)
  useEffect(() => {
    if (target) redirect(target)
  }, [target, redirect])

  return (
    <KitProvider locale={document.documentElement.lang} host={useConsoleHost()}>
      <DeviceProvider device={screenDevice}>
        {signedOut ? <LoginPage /> : !target && <Shell path={location.replace(/\/?(\?.*)?$/, '')} />}
        {operation && <OperationProgress modal />}
        <Alerts />
      </DeviceProvider>
    </KitProvider>
  )
}
