import type { ReactNode } from 'react'
import { HostField } from '../../forms/fields/network-fields'
import { type Options, SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { NumberField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { messages } from './messages/en'
import { watchdog } from './model'
import { WatchdogStatus } from './watchdog-status'

/** The hosts that the router checks, and what it does when they stop answering. */
export function WatchdogSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const cellular = useHost().features?.cellular !== false
  const form = useSettings(watchdog)
  const actions: Options = [
    ['none', label.none()],
    ['restart-network', t.restartNetwork()],
    ['reboot', t.reboot()],
  ]
  return (
    <Stack {...props}>
      <SettingsForm form={form} title={t.title()} description={t.description()}>
        {cellular && <SwitchField {...form.field('preferCellular')} label={t.preferCellular()} />}
        <HostField {...form.field('primaryHost')} label={t.host({ number: 1 })} />
        <HostField {...form.field('secondaryHost')} label={t.host({ number: 2 })} />
        <NumberField {...form.field('intervalSeconds')} label={t.interval()} unit="s" />
        <SelectField {...form.field('action')} label={t.action()} options={actions} />
      </SettingsForm>
      {form.stored && <WatchdogStatus {...form.stored} />}
    </Stack>
  )
}
