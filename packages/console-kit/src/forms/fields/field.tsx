import { type ReactNode, useId, useRef } from 'react'
import { useMessages } from '../../i18n/use-messages'
import type { Problem } from '../../model/problem'
import { classNames, type StyleProps } from '../../ui/class-names'
import { messages } from '../problems/messages/en'
import type { FieldBinding } from '../use-form'
import * as styles from './field.css'

/** What every field takes: a binding from `form.field(name)`, and its words. */
export interface FieldProps<Value> extends FieldBinding<Value>, StyleProps {
  label: string
  hint?: ReactNode
  /** Messages for this field's own problem codes. */
  explain?: Readonly<Record<string, string | ((problem: Problem) => string)>>
}

/** The attributes that tie a control to its label and messages. */
export interface ControlAttributes {
  id: string
  disabled?: boolean
  'aria-invalid': boolean
  'aria-describedby': string
  onBlur?(): void
}

interface FrameProps extends Omit<FieldProps<unknown>, 'onChange'> {
  /** The control stands at the end of the label's line. */
  inline?: boolean
  /** Follows the control: a unit, a button. */
  suffix?: ReactNode
  children(attributes: ControlAttributes): ReactNode
}

/** A label, a control of your own, its hint and its problem. */
export function Field({
  label,
  hint,
  problem,
  explain,
  absent,
  disabled,
  onBlur,
  inline,
  suffix,
  className,
  children,
}: FrameProps): ReactNode {
  const id = useId()
  const t = useMessages(messages)
  const ref = useRef<HTMLDivElement>(null)
  if (absent) return null

  // A problem moves what is below it, so it waits until a press that caused the blur has found its target.
  function blur() {
    const pressed = ref.current?.closest('form:active')
    if (pressed) pressed.addEventListener('mouseup', () => onBlur?.(), { once: true })
    else onBlur?.()
  }

  const standard = t as unknown as Record<string, ((problem: Problem) => string) | undefined>
  const wording = problem && (explain?.[problem.code] ?? standard[problem.code] ?? t.invalid())
  const sentence = typeof wording === 'function' ? wording(problem as Problem) : wording
  // The range follows the sentence, so that a brand's own wording names it too.
  const text = problem?.range ? `${sentence} (${problem.range})` : sentence
  const caption = (
    <label className={styles.label} htmlFor={id}>
      {label}
    </label>
  )

  return (
    <div ref={ref} className={classNames(styles.field, className)}>
      {!inline && caption}
      <div className={styles.line}>
        {inline && caption}
        {children({ id, disabled, onBlur: blur, 'aria-invalid': !!problem, 'aria-describedby': `${id}d` })}
        {suffix && <span className={styles.suffix}>{suffix}</span>}
      </div>
      <div id={`${id}d`} className={text ? styles.problem : styles.hint} hidden={!text && !hint}>
        {text && problem?.line ? t.line({ line: problem.line, problem: text }) : (text ?? hint)}
      </div>
    </div>
  )
}
