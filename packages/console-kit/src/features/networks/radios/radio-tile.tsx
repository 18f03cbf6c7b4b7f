import type { ReactNode } from 'react'
import { labelOf } from '../../../forms/fields/select-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import { useMessages } from '../../../i18n/use-messages'
import type { Row } from '../../../model/resource'
import { Badge, type Tone } from '../../../ui/badge'
import { Facts } from '../../../ui/facts'
import { type LayoutProps, Note } from '../../../ui/layout'
import { messages as wifi } from '../../wifi/messages/en'
import { messages } from '../messages/en'
import { type AirState, countClients, type WifiActivity, type WifiRadio } from '../model'
import * as styles from '../networks.css'
import { useWords } from '../use-words'

const TONES: Partial<Record<AirState, Tone>> = { on: 'good', starting: 'warning', failed: 'danger' }

interface RadioTileProps extends Pick<LayoutProps, 'children'> {
  title: string
  radio: Row<WifiRadio>
  activity?: WifiActivity
}

/** One radio as it runs. Its children are its controls. */
export function RadioTile({ title, radio, activity, children }: RadioTileProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const words = useMessages(wifi)
  const { states, standards } = useWords()
  const { state, channel } = activity?.radios.find(({ radioId }) => radioId === radio.id) ?? {}
  const broadcasts = activity?.broadcasts.filter(({ radioId }) => radioId === radio.id) ?? []
  const automatic = channel ? `${channel} (${label.auto()})` : label.auto()
  return (
    <li className={styles.tile}>
      <div className={styles.tileHead}>
        <h3 className={styles.tileTitle}>{title}</h3>
        {children}
      </div>
      <Badge tone={state && TONES[state]}>{state ? states[state] : label.unknown()}</Badge>
      <Facts
        items={[
          // After radar, a radio moves off the channel that it was given.
          [label.channel(), radio.channel ? (channel ?? radio.channel) : automatic],
          [words.bandwidth(), `${radio.bandwidthMhz} MHz`],
          [t.standard(), labelOf(standards, radio.workMode)],
          [t.clients(), state === 'on' && countClients(broadcasts)],
        ]}
      />
      {state === 'starting' && <Note>{t.startingHint()}</Note>}
      {state === 'failed' && <Note>{t.failedHint()}</Note>}
    </li>
  )
}
