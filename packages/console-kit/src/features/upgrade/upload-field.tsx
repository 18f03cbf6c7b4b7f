import type { ReactNode } from 'react'
import { FileField } from '../../forms/fields/file-field'
import type { FormState } from '../../forms/use-form'
import type { LocalUpgrade } from './model'

interface UploadFieldProps {
  form: FormState<LocalUpgrade>
  label: string
  types: readonly string[]
}

/** A form's file. A wrong one is refused as soon as it is chosen, and none can be chosen during the upload. */
export function UploadField({ form, ...props }: UploadFieldProps): ReactNode {
  const file = form.field('file')
  return (
    <FileField
      {...file}
      {...props}
      upload={form}
      disabled={file.disabled || form.status === 'running'}
      onChange={(next) => {
        file.onChange(next)
        form.reveal()
      }}
    />
  )
}
