import type { ReactNode } from 'react'
import { labelOf } from '../../../forms/fields/select-field'
import { RuleList } from '../../../forms/rules/rule-list'
import { useCollection } from '../../../forms/rules/use-collection'
import { useMessages } from '../../../i18n/use-messages'
import type { Row } from '../../../model/resource'
import type { Choices } from '../../../model/schema'
import { Badge } from '../../../ui/badge'
import { Note } from '../../../ui/layout'
import { useEncryptionOptions } from '../../wifi/encryption-options'
import { messages as wifi } from '../../wifi/messages/en'
import { messages } from '../messages/en'
import { countClients, type WifiActivity, type WifiNetwork, wifiNetworks } from '../model'
import { useWords } from '../use-words'
import { BandChips } from './band-chips'
import { bandsDiffer } from './bands-differ'
import { JoinButton } from './join-button'
import { NetworkEditor } from './network-editor'
import { useQuestions } from './use-questions'

/** A new network starts on every band, with the best encryption that older terminals can join too. */
const blankFor = (choices: Choices | undefined): WifiNetwork => ({
  ...wifiNetworks.blank,
  bands: (choices?.bands ?? []).map(String),
  encryption: choices?.encryption?.includes('wpa2-wpa3') ? 'wpa2-wpa3' : 'wpa2',
})

/** The networks, each with its bands, security and terminals. */
export function NetworkList({ activity }: { activity?: WifiActivity }): ReactNode {
  const t = useMessages(messages)
  const words = useMessages(wifi)
  const { bandName, purposes } = useWords()
  const encryptions = useEncryptionOptions()
  const list = useCollection(wifiNetworks)
  const { confirm, review } = useQuestions(list.review)
  const broadcastsOf = ({ id }: Row<WifiNetwork>) =>
    activity?.broadcasts.filter(({ networkId }) => networkId === id) ?? []

  const nameCell = (row: Row<WifiNetwork>) => (
    <div>
      <b>{row.ssid}</b>
      <Note>{[purposes[row.purpose ?? 'other'], row.hidden && t.hidden()].filter(Boolean).join(' · ')}</Note>
    </div>
  )

  function securityOf(row: Row<WifiNetwork>) {
    if (bandsDiffer(row)) return t.differs()
    return row.encryption === 'none' ? t.open() : labelOf(encryptions, row.encryption)
  }

  const securityCell = (row: Row<WifiNetwork>) =>
    bandsDiffer(row) || row.encryption === 'none' ? <Badge tone="warning">{securityOf(row)}</Badge> : securityOf(row)

  return (
    <RuleList
      list={{ ...list, review, schema: { ...wifiNetworks, blank: blankFor(list.choices) } }}
      title={t.title()}
      description={t.description()}
      addLabel={t.add()}
      empty={t.empty()}
      describe={(row) => row.ssid}
      confirm={confirm}
      columns={[
        [t.name(), (row) => row.ssid, nameCell],
        [
          t.bands(),
          (row) => row.bands?.map(bandName).join(' '),
          (row) => <BandChips network={row} broadcasts={broadcastsOf(row)} />,
        ],
        [words.encryption(), securityOf, securityCell],
        [t.clients(), (row) => (activity && row.enabled ? countClients(broadcastsOf(row)) : undefined)],
        [t.qrCode(), undefined, (row) => <JoinButton key={row.id} network={row} />],
      ]}
    >
      {(form) => <NetworkEditor form={form} />}
    </RuleList>
  )
}
