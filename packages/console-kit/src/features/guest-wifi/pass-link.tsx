import type { ReactNode } from 'react'
import { useHost } from '../../host/host'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { messages } from './messages/en'

/** Leads to the guest pass, where the host has the pack `setup`. */
export function PassLink(): ReactNode {
  const t = useMessages(messages)
  return useHost().setup && <ScreenLink to="/system/setup">{t.pass()}</ScreenLink>
}
