import { logins } from 'virtual:demo'
import { Button, useMessages, useStore } from '@router/console-kit'
import { type ReactNode, useState } from 'react'
import { device } from '../../app/state/device'
import { clearDrafts } from '../../app/state/drafts'
import type { Login } from '../../wire/simulator-logins'
import { messages } from '../messages/en'
import * as styles from './demo-bar.css'
import { startOver } from './visit'

function Logins(): ReactNode {
  const t = useMessages(messages)
  const [isRefused, setRefused] = useState(false)
  const signIn = ({ username, password }: Login) => device.signIn({ username, password }).catch(() => setRefused(true))
  return (
    <>
      {logins.map((login) => (
        <Button key={login.username} tone="primary" onClick={() => signIn(login)}>
          {t.signInAs({ username: login.username })}
        </Button>
      ))}
      <span>{t.password({ password: `${logins[0]?.password}` })}</span>
      {isRefused && (
        <p className={styles.refusal} role="alert">
          {t.refused()}
        </p>
      )}
    </>
  )
}

function restart(): void {
  // A changed form would have the browser ask before the reload.
  clearDrafts()
  startOver()
}

/** Says on every page that this is a demo, and offers its logins. */
export function DemoBar(): ReactNode {
  const t = useMessages(messages)
  const isSignedOut = useStore(device.session) === 'signed-out'
  return (
    <aside className={styles.bar} aria-label={t.title()}>
      <p className={styles.notice}>
        <strong className={styles.title}>{t.title()}</strong> <span>{t.notice()}</span>
      </p>
      {isSignedOut && <Logins />}
      <Button onClick={restart}>{t.startOver()}</Button>
    </aside>
  )
}
