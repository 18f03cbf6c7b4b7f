import { type ReactNode, useEffect } from 'react'
import type { Row } from '../../model/resource'
import type { Draft } from '../../model/schema'
import { Dialog } from '../../ui/dialog'
import { Form, type FormProps } from '../form'
import { type FormState, useForm } from '../use-form'
import * as styles from './rule-list.css'
import type { CollectionResult } from './use-collection'

interface RuleEditorProps<Fields, Related> extends Pick<FormProps<Fields>, 'confirm' | 'failure'> {
  title: string
  wide?: boolean
  list: CollectionResult<Fields, Related>
  /** Without it, a row is added. */
  row?: Row<Fields>
  /** A change that was refused. The dialog starts with it, and shows why. */
  refused?: object
  onClose(saved: boolean): void
  children(form: FormState<Fields>): ReactNode
}

export function RuleEditor<Fields, Related>({
  title,
  wide,
  list,
  row,
  refused,
  confirm,
  failure,
  onClose,
  children,
}: RuleEditorProps<Fields, Related>): ReactNode {
  const form = useForm({
    ...list,
    // The marks stay with the list.
    review: list.review && { ...list.review, marks: undefined },
    value: row,
    others: list.value?.filter(({ id }) => id !== row?.id),
    onSubmit: (fields: Fields, changes, options) =>
      row ? list.onUpdate(row, changes, options) : list.onAdd(fields, options),
  })

  // biome-ignore lint/correctness/useExhaustiveDependencies: the form is a new object on each render
  useEffect(() => {
    if (!refused) return
    form.set(refused as Draft<Fields>)
    form.reveal()
  }, [refused])

  function cancel() {
    if (form.status === 'running') return
    form.discard()
    onClose(false)
  }

  return (
    <Dialog title={title} wide={wide} onClose={cancel}>
      <Form
        form={form}
        confirm={confirm}
        failure={failure}
        success={false}
        onCancel={cancel}
        onDone={() => onClose(true)}
      >
        {wide ? <div className={styles.pairs}>{children(form)}</div> : children(form)}
      </Form>
    </Dialog>
  )
}
