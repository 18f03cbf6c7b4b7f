import { Button, Dialog, Inline, Note, TextField, useMessages } from '@router/console-kit'
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { messages as titles } from '../../screens/messages/en'
import { message } from '../compiled-messages'
import { messages as shellMessages } from '../messages/en'
import { HOME, useSections } from '../navigation'
import type { Keywords } from '../runtime-brand'
import { find } from './find'
import { messages } from './messages/en'
import * as styles from './search.css'
import { type Entry, type HeaderActions, useActionEntries } from './use-action-entries'

interface SearchDialogProps {
  keywords: readonly Keywords[]
  actions: HeaderActions
  onClose(): void
}

/** Finds any enabled screen or action. Enter opens the first result, and the arrow keys move through the others. */
export function SearchDialog({ keywords, actions, onClose }: SearchDialogProps): ReactNode {
  const t = useMessages(messages)
  const shell = useMessages(shellMessages)
  const title = useMessages(titles)
  const [query, setQuery] = useState('')
  const list = useRef<HTMLElement>(null)
  const tabs = useSections().flatMap((section) =>
    section.tabs.map((tab) => {
      const [words = '', translated] = keywords[tab.page] ?? []
      const more = translated === undefined ? '' : message(translated)
      return { ...tab, section: section.title, keywords: `${section.title} ${words} ${more}` }
    }),
  )
  const home = { route: HOME, title: title.home(), keywords: t.traffic() }
  const found = find<Entry>([home, ...tabs, ...useActionEntries(actions)], query)

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const { key, currentTarget, nativeEvent } = event
    const stops = [...(list.current?.parentNode?.querySelectorAll<HTMLElement>('input,a,nav button') ?? [])]
    const index = stops.indexOf(currentTarget)
    const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0
    // These keys belong to the input method while it composes Chinese.
    if (nativeEvent.isComposing) return
    if (step) stops.at((index + step) % stops.length)?.focus()
    else if (key === 'Enter' && !index) stops[1]?.click()
    else return
    event.preventDefault()
  }

  return (
    <Dialog title={shell.search()} onClose={onClose}>
      <TextField label={t.label()} value={query} onChange={setQuery} input={{ onKeyDown }} />
      <nav ref={list} className={styles.results} aria-label={shell.search()}>
        {found.map(({ route, title, section, run }) => {
          const Result = run ? 'button' : 'a'
          const choose = () => {
            onClose()
            if (run) run()
          }
          return (
            <Result
              key={route ?? title}
              className={styles.result}
              href={route && `#${route}`}
              onClick={choose}
              onKeyDown={onKeyDown}
            >
              {title} <small className={styles.section}>{section}</small>
            </Result>
          )
        })}
        <div role="status">{!found.length && <Note>{t.noMatch()}</Note>}</div>
      </nav>
      <Inline>
        <Button onClick={onClose}>{shell.close()}</Button>
      </Inline>
    </Dialog>
  )
}
