import type { ReactNode } from 'react'
import { TimeField } from '../../../forms/fields/schedule-fields'
import { SwitchField } from '../../../forms/fields/switch-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import { SettingsForm } from '../../../forms/settings-form'
import { useSettings } from '../../../forms/use-settings'
import { useMessages } from '../../../i18n/use-messages'
import type { StyleProps } from '../../../ui/class-names'
import { messages as parentalMessages } from '../../parental/messages/en'
import { BAND_2, BAND_5 } from '../bands'
import { messages } from '../messages/en'
import { wifiNight } from '../model'
import { useRights } from '../use-rights'
import { RouterClock } from './router-clock'

/** The hours in which the router has all WiFi off. It renders nothing for a router that cannot keep them. */
export function WifiNightSettings(props: StyleProps): ReactNode {
  const { mayEdit } = useRights()
  const maySwitchWifi = [BAND_2, BAND_5].some(({ settings, route }) => mayEdit(settings, route, 'enabled'))
  return maySwitchWifi && <NightForm {...props} />
}

function NightForm(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const period = useMessages(parentalMessages)
  const form = useSettings(wifiNight)
  const { enabled, startTime = '', endTime = '' } = form.draft
  const { value, error } = form.source ?? {}
  if (!value && (!error || error.kind === 'unsupported')) return null
  return (
    <SettingsForm
      {...props}
      form={form}
      title={t.night()}
      confirm={() => enabled && { action: t.night(), text: t.nightWarning({ start: startTime, end: endTime }) }}
    >
      <SwitchField {...form.field('enabled')} label={label.enable()} />
      <TimeField {...form.field('startTime')} label={period.start()} />
      <TimeField
        {...form.field('endTime')}
        label={period.end()}
        hint={endTime < startTime && period.overnight()}
        explain={{ sameTime: period.sameTime() }}
      />
      {enabled && <RouterClock inZone />}
    </SettingsForm>
  )
}
