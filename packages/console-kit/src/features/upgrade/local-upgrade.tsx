import type { ReactNode } from 'react'
import type { CallOptions } from '../../device/link'
import { type FormState, useForm } from '../../forms/use-form'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { parseFile } from '../../model/parsers/file'
import { messages } from './messages/en'
import { type LocalUpgrade, localUpgrade, MAX_FIRMWARE_MIB } from './model'
import { UpgradeForm } from './upgrade-form'
import { UploadField } from './upload-field'

const FIRMWARE_TYPES = ['.bin', '.img']

const useFirmwareTypes = () => useHost().fileTypes?.firmware ?? FIRMWARE_TYPES

/** The state of `LocalUpgradeForm`. It lives above the form, so that a chosen file outlasts a look at another source. */
export function useLocalUpgrade(
  onUpgrade?: (input: LocalUpgrade, options: CallOptions) => unknown,
): FormState<LocalUpgrade> {
  const types = useFirmwareTypes()
  return useForm({
    schema: {
      ...localUpgrade,
      rules: () => ({ file: (input: unknown) => parseFile(input, { types, maxMiB: MAX_FIRMWARE_MIB }) }),
    },
    onSubmit: (input: LocalUpgrade, _, options) => onUpgrade?.(input, options),
  })
}

/** Firmware upgrade from a file. */
export function LocalUpgradeForm({ form }: { form: FormState<LocalUpgrade> }): ReactNode {
  const t = useMessages(messages)
  return (
    <UpgradeForm form={form} unreachable={t.uploadFailed()}>
      <UploadField form={form} label={t.file()} types={useFirmwareTypes()} />
    </UpgradeForm>
  )
}
