import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { Notice } from '../../ui/notice'
import { useUplinkName } from '../dashboard/use-uplink-name'
import { uplinkHealth } from '../uplink-health/model'
import { messages } from './messages/en'

const HOME_POLL_MS = 10_000

/** One line while the router runs on a backup uplink, with the reason. */
export function BackupWarning({ linked = true }: { linked?: boolean }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const nameOf = useUplinkName()
  const { value, error } = useResource(uplinkHealth, HOME_POLL_MS)
  const [preferred, ...backups] = value?.uplinks ?? []
  const inUse = backups.find(({ isInUse }) => isInUse)
  // Without failover, a socket that was never plugged in is no news.
  if (error || !preferred || !inUse || value?.chosenBy === 'links') return null
  return (
    <Notice tone="warning" action={linked && <ScreenLink to="/network/uplinks">{label.details()}</ScreenLink>}>
      {t.onBackup({
        backup: nameOf(inUse.name, inUse.kind),
        preferred: nameOf(preferred.name, preferred.kind),
        state: preferred.state === 'noLink' ? label.disconnected() : t.noAnswer(),
      })}
    </Notice>
  )
}
