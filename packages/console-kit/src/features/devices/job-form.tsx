import type { ReactNode } from 'react'
import { ActionButton } from '../../forms/action-button'
import { Form } from '../../forms/form'
import { messages as ruleMessages } from '../../forms/rules/messages/en'
import { type FormState, useForm } from '../../forms/use-form'
import { useMessages } from '../../i18n/use-messages'
import type { Draft, Schema } from '../../model/schema'
import { messages as uiMessages } from '../../ui/messages/en'
import type { HomeDevice, Household } from './household'

/** What the form of each job takes. */
export interface JobProps {
  terminal: HomeDevice
  household: Household
  /** Called when it is saved, deleted or cancelled. */
  onDone(): void
}

interface JobFormProps<Value, Related> extends Pick<JobProps, 'onDone'> {
  schema: Schema<Value, Related>
  start: Draft<Value>
  /** What else a save would change. It is asked first. */
  consequence?: string | false
  submitLabel?: string
  onSave(value: Value): unknown
  onRemove?: false | (() => Promise<unknown>)
  children(form: FormState<Value>): ReactNode
}

/** A short form inside a device's dialog. It keeps no draft, which the next device would inherit. */
export function JobForm<Value, Related>(props: JobFormProps<Value, Related>): ReactNode {
  const { schema, start, consequence, submitLabel, onSave, onRemove, onDone, children } = props
  const ui = useMessages(uiMessages)
  const rules = useMessages(ruleMessages)
  const form = useForm({ schema: { ...schema, blank: start }, draftKey: false, onSubmit: onSave })
  return (
    <>
      <Form
        form={form}
        submitLabel={submitLabel}
        confirm={() => !!consequence && { action: ui.save(), text: consequence }}
        onCancel={onDone}
        onDone={onDone}
      >
        {children(form)}
      </Form>
      {onRemove && (
        <ActionButton tone="quiet" resource={schema} run={() => onRemove().then(onDone)}>
          {rules.remove()}
        </ActionButton>
      )}
    </>
  )
}
