import { type ReactNode, useState } from 'react'
import { useMessages } from '../i18n/use-messages'
import { Button } from './button'
import { Inline } from './layout'
import { messages } from './table/messages/en'

const PAGE_SIZE = 50

/** The items of the current page, the buttons that turn it, and a function that turns to a page. */
export function usePages<Item>(items: readonly Item[]): [Item[], ReactNode, (page: number) => void] {
  const t = useMessages(messages)
  const [wanted, turnTo] = useState(0)
  const pages = Math.ceil(items.length / PAGE_SIZE)
  const page = Math.min(wanted, pages - 1)
  return [
    items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    pages > 1 && (
      <Inline>
        <Button busy={!page} onClick={() => turnTo(page - 1)}>
          {t.previous()}
        </Button>
        <Button busy={page === pages - 1} onClick={() => turnTo(page + 1)}>
          {t.next()}
        </Button>
        <span role="status">{t.page({ page: page + 1, pages })}</span>
      </Inline>
    ),
    turnTo,
  ]
}
