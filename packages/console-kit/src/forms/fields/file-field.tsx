import type { ReactNode } from 'react'
import type { Action } from '../../hooks/use-action'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes, formatPercent } from '../../model/format'
import { Button } from '../../ui/button'
import { Inline, Note } from '../../ui/layout'
import { messages as uiMessages } from '../../ui/messages/en'
import { Meter } from '../../ui/meter'
import { messages } from '../files/messages/en'
import { Field, type FieldProps } from './field'
import * as styles from './file-field.css'

/** What `FileField` takes. */
export interface FileFieldProps extends FieldProps<File | string | null> {
  /** Extensions with their dot, shown as the hint. */
  types?: readonly string[]
  /** The form that uploads the file. Its progress and a Cancel button show below the field. */
  upload?: Pick<Action, 'progress' | 'cancel'>
}

/** A file, dropped or picked. */
export function FileField({ types, upload, ...props }: FileFieldProps): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const locale = useLocale()
  const file = typeof props.value === 'object' && props.value
  const choose = (files: FileList | null) => files?.[0] && props.onChange(files[0])
  const explain: FileFieldProps['explain'] = {
    noFile: t.noFile(),
    emptyFile: t.emptyFile(),
    fileType: (problem) => t.fileType({ types: `${problem.types}` }),
    fileSize: ({ max }) => t.fileSize({ max: Number(max) }),
    ...props.explain,
  }
  return (
    <>
      <Field hint={types?.join(', ')} {...props} explain={explain}>
        {(attributes) => (
          <div className={styles.zone}>
            {file ? `${file.name} (${formatBytes(file.size, locale)})` : t.dropFile()}
            <input
              type="file"
              className={styles.input}
              onChange={({ currentTarget }) => {
                choose(currentTarget.files)
                // Choosing the same file again, after mending it, must count as a change.
                currentTarget.value = ''
              }}
              onDrop={(event) => {
                event.preventDefault()
                choose(event.dataTransfer.files)
              }}
              {...attributes}
            />
          </div>
        )}
      </Field>
      {upload?.progress?.phase === 'upload' && (
        <>
          <Meter progress label={ui.wait()} percent={upload.progress.fraction * 100} />
          <Inline>
            <Button onClick={upload.cancel}>{ui.cancel()}</Button>
            <Note>{formatPercent(upload.progress.fraction * 100, locale)}</Note>
          </Inline>
        </>
      )}
    </>
  )
}
