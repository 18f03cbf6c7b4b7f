import { useEffect, useRef, useState } from 'react'
import { DeviceError } from '../device/device-error'
import type { CallOptions } from '../device/link'
import { type ActionState, useAction } from '../hooks/use-action'
import { useAccess } from '../hooks/use-can'
import type { ResourceResult } from '../hooks/use-resource'
import { type FieldModes, mayChange, modeOf as modeByAccess } from '../host/access'
import { useHost } from '../host/host'
import type { Problem } from '../model/problem'
import { type Draft, filterFields, isSame, type Limits, type RuleContext, type Schema, validate } from '../model/schema'
import { useDraft } from './use-draft'
import type { Review } from './warnings/review'

/** What `form.field(name)` gives to a field component. */
export interface FieldBinding<Value = unknown> {
  value: Value | undefined
  /** What the router holds. */
  stored?: Value
  problem?: Problem
  limits?: Limits
  /** The field does not apply, or the router lacks it. It renders nothing. */
  absent?: boolean
  disabled?: boolean
  onChange(value: NoInfer<Value>): void
  onBlur?(): void
}

/** What every form view takes. */
export interface FormViewProps {
  /** Fields to hide or lock, by name. */
  fields?: FieldModes
  /** Called when the form gets or loses unsaved changes. */
  onDirtyChange?(dirty: boolean): void
}

/** What `useForm` takes. */
export interface FormOptions<Value, Related, Output>
  extends Omit<RuleContext<Value, Related>, 'stored'>,
    FormViewProps {
  schema: Schema<Value, Related> & { readonly harmless?: boolean }
  /** What is stored now. Without it, the form starts from the schema's `blank`. */
  value?: Partial<Value>
  /** Fields that the router lacks. */
  omitted?: readonly string[]
  /** Names the draft. The default is the schema's id; `false` keeps none, and never counts as unsaved. */
  draftKey?: string | false
  /** From `useReview`. `Form` then asks about what a save would cause, and shows the marks. */
  review?: Review
  /** Gets the whole clean value, and the part of it that the user changed. It may reject with a `DeviceError`. */
  onSubmit(value: Value, changes: Partial<Value>, options: CallOptions): Output | Promise<Output>
}

/** A form's draft, problems and progress. */
export interface FormState<Value, Output = unknown> extends ActionState<Output> {
  /** The stored value with the user's changes over it. */
  readonly draft: Draft<Value>
  readonly stored?: Partial<Value>
  /** The clean value, or `undefined` while there are problems. */
  readonly value?: Value
  readonly dirty: boolean
  readonly readOnly: boolean
  readonly review?: Review
  /** The read behind the form, if it is connected. */
  readonly source?: ResourceResult<unknown>
  field<Key extends keyof Value>(name: Key): FieldBinding<Exclude<Draft<Value>[Key], undefined>>
  set(changes: Draft<Value>): void
  /** Shows every problem. */
  reveal(): void
  /** Resolves with whether it succeeded. While there are problems, it fails as `invalid`. */
  submit(): Promise<boolean>
  cancel(): void
  discard(): void
}

const asTyped = (value: unknown): unknown =>
  Array.isArray(value) ? value.join('\n') : typeof value === 'number' ? `${value}` : (value ?? '')

/**
 * Draft, validation and submitting for any schema. It needs no provider.
 *
 * @example
 * const form = useForm({ schema: wifi2, value, onSubmit: (_, changes) => save(changes) })
 * return <Form form={form}><TextField {...form.field('ssid')} label="SSID" /></Form>
 */
export function useForm<Value, Related, Output>(
  options: FormOptions<Value, Related, Output>,
): FormState<Value, Output> {
  const { schema, value: stored, omitted, onSubmit } = options
  const { id, harmless, secrets } = schema
  const key = options.draftKey ?? (!harmless && id)
  const host = useHost()
  const access = useAccess()
  const [{ changes, retype }, edit] = useDraft(`${key}`, secrets, !!key)
  const [shown, setShown] = useState<readonly unknown[] | 'all'>([])

  const base = filterFields({ ...(stored ?? schema.blank) }, (name) => !omitted?.includes(name))
  const modeOf = (name: string) => options.fields?.[name] ?? modeByAccess(access, schema, name)
  const edited = filterFields(
    changes,
    (name, field) =>
      name in base && modeOf(name) !== 'locked' && fits(field, base[name]) && !isUnchanged(field, base[name]),
  )
  const draft = { ...base, ...edited } as Draft<Value>
  const rules = schema.rules?.(draft, { ...options, stored })
  const { value, problems } = validate(schema, draft, options, stored)
  const valid = !Object.keys(problems).length
  const dirty = !!Object.keys(edited).length
  const readOnly = !mayChange(access, schema)

  const action = useAction(async (_: void, callOptions) => {
    if (!valid) throw new DeviceError('invalid', { operation: id, problems })
    const difference = filterFields(value as object, (name, field) => !isSame(field, base[name]))
    const output = await onSubmit(value, difference as Partial<Value>, callOptions)
    // What was typed during the save stays, and so does the input of a scan or a ping.
    if (!harmless) edit((latest) => filterFields(latest, (name, field) => field !== changes[name]), true)
    setShown([])
    return output
  })

  const report = useRef((_dirty: boolean) => {})
  report.current = (isDirty) => {
    if (key) host.onDirtyChange?.(key, isDirty)
    options.onDirtyChange?.(isDirty)
  }
  useEffect(() => {
    if (!dirty) return
    report.current(true)
    return () => report.current(false)
  }, [dirty])

  function set(next: Draft<Value>) {
    // A value that is back where it was must follow the router again.
    edit((latest) => filterFields({ ...latest, ...next }, (name, field) => !isUnchanged(field, base[name])))
    action.reset()
  }

  return {
    ...action,
    draft,
    stored,
    value: valid ? value : undefined,
    dirty,
    readOnly,
    review: options.review,
    set,
    reveal: () => setShown('all'),
    submit: action.run,

    discard() {
      edit(() => ({}), true)
      setShown([])
      action.reset()
    },

    field<Key extends keyof Value>(name: Key) {
      type Field = Exclude<Draft<Value>[Key], undefined>
      const text = name as string
      const mode = modeOf(text)
      const rule = rules?.[name]
      const problem = (shown === 'all' || shown.includes(name)) && problems[name]
      const mending = shown === 'all' && text in changes
      return {
        value: draft[name] as Field,
        stored: stored?.[name] as Field,
        problem: problem || action.error?.problems?.[text] || (retype.includes(text) ? { code: 'retype' } : undefined),
        limits: { choices: options.choices?.[text], ...rule },
        // A hidden field that blocks the save must still be able to say why, and stay while it is mended.
        absent: draft[name] === undefined || rule === false || (mode === 'hidden' && !problem && !mending),
        disabled: readOnly || mode === 'locked',
        onChange: (next: Field) => set({ [name]: next } as Draft<Value>),
        onBlur: () => setShown((names) => (names === 'all' || !(text in changes) ? names : [...names, name])),
      }
    },
  }
}

const isUnchanged = (typed: unknown, stored: unknown): boolean => asTyped(typed) === asTyped(stored)

/** A stored draft may be damaged, or come from a version in which the field had another type. */
const fits = (typed: unknown, stored: unknown): boolean =>
  stored === undefined ||
  stored === null ||
  ((typeof typed === 'boolean') === (typeof stored === 'boolean') && (!Array.isArray(typed) || Array.isArray(stored)))
