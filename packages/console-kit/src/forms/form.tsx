import { type ReactNode, useRef, useState } from 'react'
import { useMessages } from '../i18n/use-messages'
import { Button } from '../ui/button'
import { classNames } from '../ui/class-names'
import type { Confirmation } from '../ui/confirm-dialog'
import { Inline, type LayoutProps, Note } from '../ui/layout'
import { stack } from '../ui/layout.css'
import { messages } from '../ui/messages/en'
import { ActionResult, type ResultTexts } from './action-result'
import * as styles from './form.css'
import { useCommitEffect } from './use-commit-effect'
import { useConfirm } from './use-confirm'
import type { FormState } from './use-form'

/** What `Form` takes. Its children are the fields. */
export interface FormProps<Value> extends LayoutProps, ResultTexts {
  form: FormState<Value>
  /** The default is "Save". */
  submitLabel?: string
  /** What to ask before submitting this value, if anything. */
  confirm?(value: Value, stored: Partial<Value>): Confirmation | false | undefined
  /** Adds a Cancel button, which also discards the draft. */
  onCancel?(): void
  /** Called after a submit has succeeded. */
  onDone?(): void
}

/** Fields, a submit button and the result. Enter submits, and a refused submit focuses the first problem. */
export function Form<Value>({
  form,
  submitLabel,
  confirm,
  onCancel,
  onDone,
  className,
  children,
  ...texts
}: FormProps<Value>): ReactNode {
  const t = useMessages(messages)
  const ref = useRef<HTMLFormElement>(null)
  const [ask, dialog, preparing] = useConfirm(form.review)
  const [refusals, setRefusals] = useState(0)
  const running = form.status === 'running' || preparing

  function focusProblem() {
    const control = ref.current?.querySelector<HTMLElement>('[aria-invalid=true]')
    control?.closest('details')?.setAttribute('open', '')
    control?.focus()
    return control
  }

  // A frame later, the focus would leave the field that the user has moved on to, and take their typing along.
  useCommitEffect(() => {
    // No field shows the problem, so the failed submit must.
    if (refusals && !focusProblem() && !form.value) form.submit()
  }, [refusals])
  useCommitEffect(() => {
    // After Enter at the top of a long form, the progress and the result are out of sight. jsdom cannot scroll.
    const news = (form.error && focusProblem()) || ref.current?.lastElementChild
    if (form.status !== 'idle') news?.scrollIntoView?.({ block: 'nearest' })
  }, [form.status, form.error])

  function submit(event: { preventDefault(): void }) {
    event.preventDefault()
    if (running) return
    const { value, stored } = form
    const save = async () => (await form.submit()) && onDone?.()
    if (value) return ask(confirm?.(value, stored ?? {}), save, { row: stored, changes: value })
    form.reveal()
    setRefusals(refusals + 1)
  }

  function discard() {
    form.discard()
    onCancel?.()
  }

  return (
    <>
      <form ref={ref} className={classNames(stack, styles.form, className)} noValidate onSubmit={submit}>
        {children}
        {form.review?.marks}
        <Inline>
          <Button type="submit" tone="primary" busy={running} disabled={form.readOnly}>
            {submitLabel ?? t.save()}
          </Button>
          {(onCancel || (form.dirty && form.stored)) && (
            <Button busy={running} onClick={discard}>
              {onCancel ? t.cancel() : t.discard()}
            </Button>
          )}
          {form.readOnly && <Note>{t.readOnly()}</Note>}
        </Inline>
        <ActionResult action={form} {...texts} />
      </form>
      {dialog}
    </>
  )
}
