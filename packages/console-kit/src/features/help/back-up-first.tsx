import type { ReactNode } from 'react'
import { ActionButton } from '../../forms/action-button'
import { useDevice } from '../../hooks/use-device'
import { useRouterDate } from '../../hooks/use-router-date'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { systemInfo } from '../../model/system'
import { download } from '../../ui/download'
import { createBackup } from '../backup/model'
import * as styles from './help.css'
import { messages } from './messages/en'

/** Saves a backup, from within a question. It suits the host's `BeforeErasing`. */
export function BackUpFirst(): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  const today = useRouterDate()
  const extension = useHost().fileTypes?.backup?.[0] ?? '.tar.gz'
  const name = () => `backup ${device.state(systemInfo).value?.model ?? ''} ${today()}`
  return (
    <ActionButton
      className={styles.offer}
      resource={createBackup}
      run={async (options) => download(await device.run(createBackup, undefined, options), name(), extension)}
      success={t.backedUp()}
    >
      {t.backUpFirst()}
    </ActionButton>
  )
}
