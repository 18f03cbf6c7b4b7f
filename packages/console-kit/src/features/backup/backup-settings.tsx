import type { ReactNode } from 'react'
import type { CallOptions } from '../../device/link'
import { ActionButton } from '../../forms/action-button'
import { useCommandForm } from '../../forms/use-settings'
import { useDevice } from '../../hooks/use-device'
import { useLacks } from '../../hooks/use-lacks'
import { useResource } from '../../hooks/use-resource'
import { useRouterDate } from '../../hooks/use-router-date'
import { MAY_RESTORE_AFRESH } from '../../host/abilities'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { MAX_BACKUP_MIB, parseFile } from '../../model/parsers/file'
import { systemInfo } from '../../model/system'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { download } from '../../ui/download'
import { Stack } from '../../ui/layout'
import { RestartButton } from '../restart/restart-button'
import { messages as upgradeMessages } from '../upgrade/messages/en'
import { UpgradeForm } from '../upgrade/upgrade-form'
import { UploadField } from '../upgrade/upload-field'
import { messages } from './messages/en'
import { type BackupRestore, createBackup, restoreBackup } from './model'

const BACKUP_TYPES = ['.tar.gz', '.tgz', '.gz']

/** Downloads a backup, restores one, or resets the router. `SignInGate` shows the restart that follows. */
export function BackupSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const upgrade = useMessages(upgradeMessages)
  const today = useRouterDate()
  const device = useDevice()
  const model = useResource(systemInfo).value?.model ?? ''
  const types = useHost().fileTypes?.backup ?? BACKUP_TYPES
  const lacking = useLacks(['restoreBackup.keepSettings'])
  const alwaysKeeps = !MAY_RESTORE_AFRESH || lacking.length > 0
  const form = useCommandForm<BackupRestore, void>(
    {
      ...restoreBackup,
      rules: () => ({ file: (input) => parseFile(input, { types, maxMiB: MAX_BACKUP_MIB }) }),
    },
    { fields: alwaysKeeps ? { keepSettings: 'hidden' } : {} },
  )

  async function save(options: CallOptions) {
    const archive = await device.run(createBackup, undefined, options)
    // With the first accepted type, the file can be restored as it is.
    download(archive, `backup ${model} ${today()}`, types[0] ?? '')
  }

  return (
    <Stack {...props}>
      <Card title={t.backup()} description={t.description()}>
        {/* Not marked harmless: a read-only view must not hand out the passwords. */}
        <ActionButton
          resource={createBackup}
          tone="primary"
          run={save}
          success={false}
          failure={() => upgrade.downloadFailed()}
        >
          {t.download()}
        </ActionButton>
      </Card>
      <Card title={t.restore()} description={t.warning()}>
        <UpgradeForm
          form={form}
          unreachable={upgrade.uploadFailed()}
          restore={{
            action: t.restore(),
            warning: t.warning(),
            keepHint: MAY_RESTORE_AFRESH ? t.keepHint() : undefined,
          }}
        >
          <UploadField form={form} label={t.file()} types={types} />
        </UpgradeForm>
      </Card>
      <Card title={t.factory()} description={upgrade.dropWarning()}>
        <RestartButton kind="reset" tone="danger" />
      </Card>
    </Stack>
  )
}
