import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { Badge } from '../../ui/badge'
import { Inline, Note } from '../../ui/layout'
import { SignalBars } from '../signal/signal-bars'
import * as styles from './mesh-branches.css'
import type { MeshBranch } from './mesh-tree'
import { messages } from './messages/en'

/** Nodes as nested lists, with a line from each to its parent. */
export function MeshBranches({ branches, nested }: { branches: readonly MeshBranch[]; nested?: boolean }): ReactNode {
  const t = useMessages(messages)
  return (
    <ul className={styles.list}>
      {branches.map(({ node: { name, mac, parentMac, address, signal }, children }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a router may list one address twice
        <li key={index} className={nested ? styles.child : undefined}>
          <div className={styles.node}>
            <Inline>
              <b>{name ?? mac}</b>
              <Note>{address}</Note>
              <Note>{name && mac}</Note>
              {!!signal && <SignalBars dbm={signal} />}
              {!nested && parentMac && <Badge tone="warning">{t.detached()}</Badge>}
            </Inline>
          </div>
          {children.length > 0 && <MeshBranches nested branches={children} />}
        </li>
      ))}
    </ul>
  )
}
