import type { ReactNode } from 'react'
import { InstantSwitch } from '../../forms/instant-switch'
import { useCollection } from '../../hooks/use-collection'
import { useDevice } from '../../hooks/use-device'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useResource } from '../../hooks/use-resource'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { classNames, type StyleProps } from '../../ui/class-names'
import { DomainFilterSettings } from '../domain-filter/domain-filter-settings'
import { domainFilter } from '../domain-filter/model'
import * as styles from './acl-settings.css'
import { AclTable } from './acl-table'
import { messages } from './messages/en'
import { aclRules, aclSwitch, mayBlockConsole } from './model'

/** `AclTable` for the router of the nearest `DeviceProvider`, with the domain filter beside it. */
export function AclSettings({ className }: StyleProps): ReactNode {
  const t = useMessages(messages)
  const { endpoint } = useHost()
  const list = useCollection(aclRules)
  const hasFilter = useResource(domainFilter).error?.kind !== 'unsupported'
  const risky = list.value?.some((rule) => mayBlockConsole(rule, endpoint))
  return (
    <div className={classNames(styles.layout, className)}>
      <AclTable
        {...list}
        rules={list.value}
        terminals={useNeighbours()}
        rollsBack={useDevice().rollsBack}
        className={styles.rules}
      >
        <InstantSwitch
          settings={aclSwitch}
          label={t.inForce()}
          confirm={risky && { action: t.apply(), text: t.lockOutWarning() }}
        />
      </AclTable>
      {hasFilter && <DomainFilterSettings className={styles.filter} />}
    </div>
  )
}
