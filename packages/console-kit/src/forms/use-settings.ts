import { useDevice } from '../hooks/use-device'
import { type ResourceResult, useResource } from '../hooks/use-resource'
import type { Command, Settings, Source } from '../model/resource'
import { type FormState, type FormViewProps, useForm } from './use-form'
import { useSave } from './use-save'
import { useReview } from './warnings/use-review'

/**
 * A form over settings of the router: load, draft, validate, save and read back.
 *
 * @example
 * const form = useSettings(domainFilter)
 * return <SettingsForm form={form} title="Filter"><SwitchField {...form.field('enabled')} label="On" /></SettingsForm>
 */
export function useSettings<Value, Related>(
  settings: Settings<Value, Related>,
  options?: FormViewProps,
): FormState<Value> {
  const source = useResource<Source>(settings) as ResourceResult<Partial<Value>>
  const { value = {}, choices } = source
  const { onSave, onDirtyChange } = useSave(settings, source, options)
  const form = useForm({
    ...options,
    onDirtyChange,
    schema: settings,
    value,
    choices,
    related: useResource(settings.related).value,
    review: useReview(settings),
    onSubmit: (_, changes, call) => onSave(changes, call),
  })
  return { ...form, source }
}

/**
 * A form whose Save runs a command. Its `result` is the command's output.
 *
 * @example
 * const form = useCommandForm(remoteUpgrade)
 * return <Form form={form} submitLabel="Upgrade"><TextField {...form.field('url')} label="URL" /></Form>
 */
export function useCommandForm<Input, Output>(
  command: Command<Input, Output>,
  options?: FormViewProps,
): FormState<Input, Output> {
  const device = useDevice()
  const review = useReview(command)
  return useForm({
    ...options,
    review,
    schema: command,
    onSubmit: (input, _, call) => device.run(command, input, call),
  })
}
