import { brand } from 'virtual:brand'
import { Card, PasswordForm, useMessages } from '@router/console-kit'
import { type ReactNode, useEffect, useState } from 'react'
import * as styles from './login-page.css'
import { messages } from './messages/en'
import { useBrand } from './navigation'
import { Preferences } from './shell/preferences'
import { mustChangePassword, notePasswordChanged } from './state/first-login'
import { signOut } from './state/sign-out'
import { showToast } from './state/toast'
import { usePageTitle } from './use-page-title'

/** Holds its children back until a known password has been replaced. */
export function FirstLogin({ children }: { children: ReactNode }): ReactNode {
  const [isDue, setDue] = useState(mustChangePassword)
  useEffect(() => {
    // Another tab may have changed it.
    const lookAgain = () => setDue((wasDue) => wasDue && mustChangePassword())
    addEventListener('focus', lookAgain)
    return () => removeEventListener('focus', lookAgain)
  }, [])
  return isDue ? <NewPassword onDone={() => setDue(false)} /> : children
}

function NewPassword({ onDone }: { onDone(): void }): ReactNode {
  const t = useMessages(messages)
  const { logo, loginLogo = logo } = useBrand()
  usePageTitle(t.changePassword())

  function finish() {
    notePasswordChanged()
    showToast(t.passwordUpdated())
    onDone()
  }

  return (
    <main className={styles.page}>
      <h1 className={styles.heading}>
        <img className={styles.logo} src={loginLogo} alt="" />
        {t.changePassword()}
      </h1>
      <Card>
        {t.firstLogin()}
        <PasswordForm refused={brand.knownPasswords} onDone={finish} onCancel={signOut} />
      </Card>
      <Preferences />
    </main>
  )
}
