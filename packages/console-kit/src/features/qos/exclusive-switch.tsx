import type { ReactNode } from 'react'
import { InstantSwitch } from '../../forms/instant-switch'
import { messages as labels } from '../../forms/labels/messages/en'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { messages } from './messages/en'
import type { ExclusiveSetting } from './model'

interface ExclusiveSwitchProps {
  settings: ExclusiveSetting
  /** The screen of the switch that excludes this one. */
  otherRoute: string
  otherTitle: string
}

/** The switch of QoS or NAT acceleration. While the other is on, it says so and links there. */
export function ExclusiveSwitch({ settings, otherRoute, otherTitle }: ExclusiveSwitchProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const blocked = useResource(settings.related as ExclusiveSetting).value?.enabled
  const hint = blocked && (
    <>
      {t.excluded()} <ScreenLink to={otherRoute}>{otherTitle}</ScreenLink>
    </>
  )
  return (
    <InstantSwitch
      settings={settings}
      label={label.enable()}
      blocked={blocked}
      hint={hint}
      failure={({ problems }) => (problems?.enabled?.code === 'excluded' ? t.excluded() : undefined)}
    />
  )
}
