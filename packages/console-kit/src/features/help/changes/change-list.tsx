import { type ReactNode, useState } from 'react'
import { messages as labels } from '../../../forms/labels/messages/en'
import { useAccess } from '../../../hooks/use-can'
import { useDevice } from '../../../hooks/use-device'
import { useResource } from '../../../hooks/use-resource'
import { mayChange } from '../../../host/access'
import { useHost } from '../../../host/host'
import { useLocale } from '../../../i18n/language'
import { useMessages } from '../../../i18n/use-messages'
import { isSame } from '../../../model/schema'
import { systemInfo } from '../../../model/system'
import { Badge } from '../../../ui/badge'
import { Button } from '../../../ui/button'
import { Card } from '../../../ui/card'
import { Note } from '../../../ui/layout'
import * as styles from '../help.css'
import { messages } from '../messages/en'
import type { Subject } from '../subjects'
import { useTitleOf } from '../use-title-of'
import { loadChanges, ownerOf } from './change-log'
import type { SavedChange } from './saved-change'
import { mayUndo } from './undo'
import { UndoQuestion } from './undo-question'
import { spellOut, useChangeWords } from './use-change-words'

/** What this browser has saved, each with its Undo. Without a store from the host, there is no list. */
export function ChangeList({ subjects }: { subjects: readonly Subject[] }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const locale = useLocale()
  const device = useDevice()
  const access = useAccess()
  const store = useHost().changes
  const titleOf = useTitleOf()
  const info = useResource(systemInfo).value
  const linesOf = useChangeWords()
  const [asked, setAsked] = useState<{ change?: SavedChange; clicks: number }>({ clicks: 0 })
  if (!store || !info) return null
  const changes = loadChanges(store).filter(({ owner }) => owner === ownerOf(device, info))

  const markUndone = (undone: SavedChange) => {
    store.save(loadChanges(store).map((change) => (isSame(change, undone) ? { ...change, isUndone: true } : change)))
    setAsked({ clicks: 0 })
  }

  function describe(change: SavedChange, title: string, when?: string) {
    const kind = !change.before ? t.added() : !change.after && t.removed()
    return (
      <div>
        <Note>{[title, kind, when].filter(Boolean).join(' · ')}</Note>
        {linesOf(change).map((line) => (
          <div key={line}>{line}</div>
        ))}
      </div>
    )
  }

  function itemOf(change: SavedChange, index: number) {
    const { id, time, before, after, isUndone } = change
    const [resource, ...routes] = subjects.find(([other]) => other.id === id) ?? []
    const title = routes.map((route) => titleOf?.(route)).find(Boolean) ?? spellOut(id)
    const when = new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })
    const isOffered = resource && mayUndo(change) && mayChange(access, resource)
    return (
      <li key={changes.length - index} className={styles.change}>
        <div className={styles.words}>{describe(change, title, when)}</div>
        <span role="status">{isUndone && <Badge>{t.undone()}</Badge>}</span>
        {isOffered && (
          <Button
            aria-label={`${t.undo()}: ${linesOf(change)[0]}`}
            onClick={() => setAsked({ change, clicks: asked.clicks + 1 })}
          >
            {t.undo()}
          </Button>
        )}
        {isOffered && isSame(asked.change, change) && (
          <div className={styles.result}>
            <UndoQuestion key={asked.clicks} resource={resource} change={change} onUndone={() => markUndone(change)}>
              {describe({ ...change, before: after, after: before }, title)}
            </UndoQuestion>
          </div>
        )}
      </li>
    )
  }

  return (
    <Card title={t.changes()} description={t.changesDescription()}>
      {changes.length ? <ul className={styles.list}>{changes.map(itemOf)}</ul> : <Note>{label.none()}</Note>}
    </Card>
  )
}
