import { loginSlot } from 'virtual:brand'
import { Card, Facts, OperationResult, SignInForm, useMessages } from '@router/console-kit'
import { HAS_SUPPORT, SupportLink } from '@router/console-kit/unstable'
import { type ReactNode, useEffect } from 'react'
import * as styles from './login-page.css'
import { messages } from './messages/en'
import { useBrand } from './navigation'
import { Preferences } from './shell/preferences'
import { device } from './state/device'
import { loadMenu, menuState } from './state/menu'
import { showToast } from './state/toast'
import { usePageTitle } from './use-page-title'
import { useSystemFacts } from './use-system-facts'

export function LoginPage(): ReactNode {
  const t = useMessages(messages)
  const { name, logo, loginLogo = logo } = useBrand()
  const { model, version, uptime } = useSystemFacts()
  const welcome = t.signedIn()
  usePageTitle(t.signIn())

  useEffect(
    () => () => {
      if (device.session.get() !== 'signed-in') return
      showToast(welcome)
      if (menuState.get().failure) loadMenu()
    },
    [welcome],
  )

  return (
    <main className={styles.page}>
      <h1 className={styles.heading}>
        <img className={styles.logo} src={loginLogo} alt="" />
        {name}
      </h1>
      <OperationResult />
      <Card>
        <SignInForm modal />
        {HAS_SUPPORT && <SupportLink />}
        {loginSlot}
      </Card>
      <div className={styles.details}>
        <Facts items={[model, version, uptime]} />
      </div>
      <Preferences />
    </main>
  )
}
