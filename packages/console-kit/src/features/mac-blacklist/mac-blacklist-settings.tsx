import type { ReactNode } from 'react'
import { ListField } from '../../forms/fields/list-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { macBlacklist } from './model'

/** The terminals that are shut out. It asks before adding one, as a browser cannot know its own MAC address. */
export function MacBlacklistSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(macBlacklist)
  return (
    <SettingsForm
      {...props}
      form={form}
      title={t.title()}
      description={t.description()}
      confirm={({ macs }, stored) =>
        macs.some((mac) => !stored.macs?.includes(mac)) && { action: t.block(), text: t.lockOutWarning() }
      }
    >
      <ListField {...form.field('macs')} label={label.mac()} terminals={useNeighbours()} />
    </SettingsForm>
  )
}
