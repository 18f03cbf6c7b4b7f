import type { ReactNode } from 'react'
import { InstantSwitch } from '../../forms/instant-switch'
import { useCollection } from '../../forms/rules/use-collection'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useResource } from '../../hooks/use-resource'
import { MAY_SUSPEND_RULES } from '../../host/abilities'
import { useMessages } from '../../i18n/use-messages'
import { classNames, type StyleProps } from '../../ui/class-names'
import { DomainFilterSettings } from '../domain-filter/domain-filter-settings'
import { domainFilter } from '../domain-filter/model'
import * as styles from './acl-settings.css'
import { RulesTable } from './acl-table'
import { messages } from './messages/en'
import { aclRules, aclSwitch } from './model'

/** `AclTable` for the router of the nearest `DeviceProvider`, with the domain filter beside it. */
export function AclSettings({ className }: StyleProps): ReactNode {
  const t = useMessages(messages)
  const list = useCollection(aclRules)
  const hasFilter = useResource(domainFilter).error?.kind !== 'unsupported'
  return (
    <div className={classNames(styles.layout, className)}>
      <RulesTable {...list} rules={list.value} terminals={useNeighbours()} className={styles.rules}>
        {MAY_SUSPEND_RULES && <InstantSwitch settings={aclSwitch} label={t.inForce()} />}
      </RulesTable>
      {hasFilter && <DomainFilterSettings className={styles.filter} />}
    </div>
  )
}
