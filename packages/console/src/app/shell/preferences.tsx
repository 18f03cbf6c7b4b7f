import { SelectField, useMessages } from '@router/console-kit'
import { type ReactNode, useState } from 'react'
import { messages } from '../messages/en'
import { setTheme } from '../state/theme'
import * as styles from './header.css'
import { LanguageSelect } from './language-select'

/** The choice of language and of dark mode. */
export function Preferences(): ReactNode {
  const t = useMessages(messages)
  const [theme, showTheme] = useState(`${document.documentElement.dataset.theme}`)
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
          setTheme(next)
          showTheme(next)
        }}
      />
    </div>
  )
}
