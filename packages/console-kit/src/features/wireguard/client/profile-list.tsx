import type { ReactNode } from 'react'
import { RuleList } from '../../../forms/rules/rule-list'
import { useCollection } from '../../../forms/rules/use-collection'
import { useResource } from '../../../hooks/use-resource'
import { useMessages } from '../../../i18n/use-messages'
import { Facts } from '../../../ui/facts'
import { Note } from '../../../ui/layout'
import { messages as tunnelMessages } from '../../tunnel/messages/en'
import { VpnStatusLine } from '../../vpn-status/vpn-status-line'
import { messages } from '../messages/en'
import { wireguardProfiles, wireguardStatus } from '../model'
import { usePeerFacts } from '../use-peer-facts'
import { ProfileFields } from './profile-fields'

function ClientStatus(): ReactNode {
  const t = useMessages(messages)
  const facts = usePeerFacts()
  const { value, error } = useResource(wireguardStatus)
  if (error) return <VpnStatusLine />
  if (!value?.state) return null
  const { state, profile, provider } = value
  return (
    <>
      <VpnStatusLine state={state} name={profile} />
      {state !== 'off' && !provider?.connected && <Note>{t.noAnswer()}</Note>}
      {provider && <Facts items={facts.map(({ label, textOf }) => [label, textOf(provider)])} />}
    </>
  )
}

/** The providers' files, below the state of the one in use. */
export function ProfileList(): ReactNode {
  const t = useMessages(messages)
  const tunnel = useMessages(tunnelMessages)
  return (
    <RuleList
      list={useCollection(wireguardProfiles)}
      title={t.profiles()}
      intro={<ClientStatus />}
      empty={t.noProfile()}
      addLabel={t.addProfile()}
      describe={(profile) => profile.name}
      columns={[
        [t.name(), (profile) => profile.name],
        [tunnel.server(), (profile) => profile.facts?.endpoint],
      ]}
    >
      {(form) => <ProfileFields form={form} />}
    </RuleList>
  )
}
