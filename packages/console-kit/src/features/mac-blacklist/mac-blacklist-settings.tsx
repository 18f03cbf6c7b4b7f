import type { ReactNode } from 'react'
import { ListField } from '../../forms/fields/list-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useResource } from '../../hooks/use-resource'
import { MAY_BLOCK_ON_WIFI } from '../../host/abilities'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Note } from '../../ui/layout'
import { terminals } from '../terminals/model'
import { messages } from './messages/en'
import { macBlacklist } from './model'

/** The terminals that are shut out. It asks before adding one, as a browser cannot know its own MAC address. */
export function MacBlacklistSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const known = useResource(MAY_BLOCK_ON_WIFI && terminals).value
  const listed = useResource(macBlacklist).value?.macs
  const others = known?.filter(({ mac, blocked }) => blocked && !listed?.includes(mac))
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
      {MAY_BLOCK_ON_WIFI && !!others?.length && (
        <Note>
          {t.alsoBlocked({ names: others.map(({ name, mac }) => name ?? mac).join(', ') })}{' '}
          <ScreenLink to="/network/terminal">{label.details()}</ScreenLink>
        </Note>
      )}
    </SettingsForm>
  )
}
