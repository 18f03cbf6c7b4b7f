import { SelectField, useMessages } from '@router/console-kit'
import { type ReactNode, useState } from 'react'
import { messages } from '../messages/en'
import { save } from '../state/storage'
import * as styles from './header.css'
import { LanguageSelect } from './language-select'

/** The choice of language and of dark mode. */
export function Preferences(): ReactNode {
  const t = useMessages(messages)
  const { dataset } = document.documentElement
  const [theme, setTheme] = useState(`${dataset.theme}`)
  return (
    <div className={styles.preferences}>
      <LanguageSelect />
      <SelectField
        label={t.appearance()}
        value={theme}
        options={[
          ['', t.followSystem()],
          ['light', t.light()],
          ['dark', t.dark()],
        ]}
        onChange={(next) => {
          dataset.theme = next
          save('localStorage', 'theme', next)
          setTheme(next)
        }}
      />
    </div>
  )
}
