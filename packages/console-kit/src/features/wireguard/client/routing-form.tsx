import type { ReactNode } from 'react'
import { ListField } from '../../../forms/fields/list-field'
import { SwitchField } from '../../../forms/fields/switch-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import { SettingsForm } from '../../../forms/settings-form'
import { useSettings } from '../../../forms/use-settings'
import { useNeighbours } from '../../../hooks/use-neighbours'
import { useResource } from '../../../hooks/use-resource'
import { useMessages } from '../../../i18n/use-messages'
import { messages } from '../messages/en'
import { wireguardProfiles, wireguardRouting } from '../model'

/** Whose traffic goes through the tunnel, and what happens while it is down. It comes with the first profile. */
export function RoutingForm(): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const profiles = useResource(wireguardProfiles).value
  const form = useSettings(wireguardRouting)
  const terminals = useNeighbours()
  const macs = form.field('macs')
  const isPartial = profiles?.some(({ enabled, facts }) => enabled && facts?.partial)
  return (
    !!profiles?.length && (
      <SettingsForm form={form} title={t.routing()}>
        <SwitchField {...form.field('onlyChosen')} label={t.onlyChosen()} />
        {(form.draft.onlyChosen || macs.problem) && <ListField {...macs} label={label.mac()} terminals={terminals} />}
        <SwitchField
          {...form.field('killSwitch')}
          label={t.killSwitch()}
          hint={isPartial ? t.partial() : t.killSwitchHint()}
        />
      </SettingsForm>
    )
  )
}
