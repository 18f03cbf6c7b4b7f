import type { ReactNode } from 'react'
import { Card, type CardProps } from '../ui/card'
import { Form, type FormProps } from './form'
import { Loaded } from './loaded'

/** What `SettingsForm` takes. */
export interface SettingsFormProps<Value> extends FormProps<Value>, Omit<CardProps, 'children'> {}

/**
 * A form in a titled card, with its loading, failed and stale states.
 *
 * @example
 * const form = useSettings(aclSwitch)
 * return <SettingsForm form={form} title="ACL"><SwitchField {...form.field('enabled')} label="On" /></SettingsForm>
 */
export function SettingsForm<Value>({
  title,
  description,
  actions,
  className,
  ...props
}: SettingsFormProps<Value>): ReactNode {
  return (
    <Card title={title} description={description} actions={actions} className={className}>
      <Loaded state={props.form.source ?? { value: true }}>{() => <Form {...props} />}</Loaded>
    </Card>
  )
}
