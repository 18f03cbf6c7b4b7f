import type { ReactNode } from 'react'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { button } from '../../ui/button.css'
import { Inline } from '../../ui/layout'
import { messages } from './messages/en'

/** One line on Home, which leads to the check. */
export function CheckLink(): ReactNode {
  const t = useMessages(messages)
  return (
    <Inline>
      <ScreenLink to="/utils/help">
        <span className={button}>{t.check()}</span>
      </ScreenLink>
    </Inline>
  )
}
