import { brand, Chart } from 'virtual:brand'
import { DeviceProvider, type Host, type LinkProps, OperationProgress, useStore } from '@router/console-kit'
import {
  HAS_FIRST_LOGIN,
  HAS_HELP,
  HAS_MODEM_PAGE,
  HAS_SETUP,
  HAS_TUNNEL_LINES,
  MAY_MOVE_LAN,
  PageProvider,
} from '@router/console-kit/unstable'
import { type ReactNode, useEffect, useMemo } from 'react'
import { useLocation, useSearch } from 'wouter'
import { Alerts } from './alerts'
import { FirstLogin } from './first-login'
import { FirstRun } from './first-run'
import { useHelpHost } from './help-host'
import { LoginPage } from './login-page'
import { HOME, isKnownRoute, useTab } from './navigation'
import { link } from './page.css'
import { LazyTunnelLines } from './shell/lazy-tunnel-lines'
import { Shell } from './shell/shell'
import { device, urlAt } from './state/device'
import { draftStore } from './state/drafts'
import { setDirty } from './state/hash-location'
import { screenDevice } from './state/late-failures'
import { menuState } from './state/menu'
import { isOn } from './state/menu-file'
import { useIsAt } from './use-is-at'

const LOGIN = '/login'

function Link({ to, children }: LinkProps): ReactNode {
  return (
    useTab(HAS_MODEM_PAGE ? to.replace(/\?.*/, '') : to) && (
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
      ...(HAS_TUNNEL_LINES && { BelowConnection: LazyTunnelLines }),
      ...(HAS_MODEM_PAGE && { useQuery: useSearch }),
      drafts: draftStore,
      onDirtyChange: setDirty,
      endpoint: { port: Number(location.port), ...(MAY_MOVE_LAN && { urlAt }) },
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

const useHostWithHelp = (): Host => useHelpHost(useConsoleHost())
const useWholeHost = HAS_HELP ? useHostWithHelp : useConsoleHost

/** Where the location must lead instead, if anywhere. */
function useGuard(signedOut: boolean): string | false {
  const [path] = useLocation()
  const query = useSearch()
  const isAt = useIsAt()
  const here = query ? `${path}?${query}` : path
  if (signedOut) return !isAt(LOGIN) && `${LOGIN}?redirect=${encodeURIComponent(isAt('/') ? HOME : here)}`
  const wanted = new URLSearchParams(query).get('redirect') ?? ''
  if (isAt(LOGIN)) return isKnownRoute(`${wanted.split('?')[0]}`) ? wanted : HOME
  return (isAt('/') || isAt(`${HOME}/dashboard`)) && HOME
}

export function App(): ReactNode {
  const [, redirect] = useLocation()
  const signedOut = useStore(device.session) === 'signed-out'
  const operation = useStore(device.operation)
  const target = useGuard(signedOut)
  useEffect(() => {
    if (target) redirect(target)
  }, [target, redirect])

  const shell = HAS_SETUP ? (
    <FirstRun>
      <Shell />
    </FirstRun>
  ) : (
    <Shell />
  )
  const signedIn = HAS_FIRST_LOGIN ? <FirstLogin>{shell}</FirstLogin> : shell
  return (
    <PageProvider locale={document.documentElement.lang} host={useWholeHost()}>
      <DeviceProvider device={screenDevice}>
        {signedOut ? <LoginPage /> : !target && signedIn}
        {operation && <OperationProgress modal />}
        <Alerts />
      </DeviceProvider>
    </PageProvider>
  )
}
