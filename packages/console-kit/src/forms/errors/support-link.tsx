import type { ReactNode } from 'react'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { link } from '../../ui/link.css'
import { messages } from './messages/en'

/** Offers the host's `support`: a web page, or a number to call. */
export function SupportLink(): ReactNode {
  const t = useMessages(messages)
  const { support } = useHost()
  if (!support) return null
  const isPage = /^https?:\/\//i.test(support)
  return (
    <div>
      {t.support()}{' '}
      <a
        className={link}
        dir="ltr"
        href={isPage ? support : `tel:${support.replace(/[^+\d]/g, '')}`}
        target={isPage ? '_blank' : undefined}
        rel="noreferrer"
      >
        {support.replace(/^https?:\/\//i, '')}
      </a>
    </div>
  )
}
