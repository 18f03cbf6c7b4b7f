import { Button, SelectField, useLocale, useMessages, useStore } from '@router/console-kit'
import { type ReactNode, useRef, useState } from 'react'
import { messages } from '../messages/en'
import { languagesOf, menuState, setLanguage } from '../state/menu'

/** A change that follows a key this closely is that key's step through the closed list. */
const STEP_WITHIN_MS = 100

const ownName = (language: string): string =>
  `${new Intl.DisplayNames(language, { type: 'language' }).of(language)}`.replace(/^./, (first) => first.toUpperCase())

/** The choice of language. It reloads the page, so a language that keys only step onto waits for its button. */
export function LanguageSelect(): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const languages = languagesOf(useStore(menuState).file)
  const [chosen, setChosen] = useState(locale)
  const lastKeyAt = useRef(0)
  return (
    languages.length > 1 && (
      <div onKeyDownCapture={() => (lastKeyAt.current = Date.now())}>
        <SelectField
          label={t.language()}
          value={chosen}
          options={languages.map((language) => [language, ownName(language)])}
          onChange={(next) => (Date.now() - lastKeyAt.current < STEP_WITHIN_MS ? setChosen(next) : setLanguage(next))}
        />
        {chosen !== locale && (
          <Button tone="quiet" onClick={() => setLanguage(chosen)}>
            {ownName(chosen)}
          </Button>
        )}
      </div>
    )
  )
}
