import type { ReactNode } from 'react'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes } from '../../model/format'
import { messages } from '../labels/messages/en'
import { Field, type FieldProps } from './field'
import * as styles from './file-field.css'

/** What `FileField` takes. */
export interface FileFieldProps extends FieldProps<File | string | null> {
  /** Extensions with their dot, shown as the hint. */
  types?: readonly string[]
}

/** A file, dropped or picked. */
export function FileField({ types, ...props }: FileFieldProps): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const file = typeof props.value === 'object' && props.value
  const choose = (files: FileList | null) => files?.[0] && props.onChange(files[0])
  return (
    <Field hint={types?.join(', ')} {...props}>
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
  )
}
