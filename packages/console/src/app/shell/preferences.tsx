import { SelectField, useLocale, useMessages, useStore } from '@router/console-kit'
import { type ReactNode, useState } from 'react'
import { messages } from '../messages/en'
import { languagesOf, menuState, setLanguage } from '../state/menu'
import { save } from '../state/storage'
import * as styles from './header.css'

const ownName = (language: string): string =>
  `${new Intl.DisplayNames(language, { type: 'language' }).of(language)}`.replace(/^./, (first) => first.toUpperCase())

/** The choice of language and of dark mode. */
export function Preferences(): ReactNode {
  const t = useMessages(messages)
  const { dataset } = document.documentElement
  const [theme, setTheme] = useState(`${dataset.theme}`)
  const languages = languagesOf(useStore(menuState).file)
  return (
    <div className={styles.preferences}>
      <SelectField
        label={t.language()}
        value={useLocale()}
        absent={languages.length < 2}
        options={languages.map((language) => [language, ownName(language)])}
        onChange={setLanguage}
      />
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
