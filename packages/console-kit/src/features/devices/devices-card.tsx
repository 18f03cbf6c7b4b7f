import type { ReactNode } from 'react'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'

/** The way from Home to the devices. It reads nothing, as Home's code loads before sign-in. */
export function DevicesCard(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  return <Card {...props} title={t.title()} actions={<ScreenLink to="/network/devices">{t.manage()}</ScreenLink>} />
}
