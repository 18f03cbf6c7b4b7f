import type { ReactNode } from 'react'
import { ActionButton } from '../../forms/action-button'
import { InstantSwitch } from '../../forms/instant-switch'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Note } from '../../ui/layout'
import { messages as uiTexts } from '../../ui/table/messages/en'
import { MeshBranches } from './mesh-branches'
import { meshTree } from './mesh-tree'
import { messages } from './messages/en'
import { meshNodes, meshSwitch, pairMeshNode } from './model'

/** The mesh switch, pairing, and the nodes as a tree. */
export function MeshSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const ui = useMessages(uiTexts)
  const device = useDevice()
  const { value, error } = useResource(meshSwitch)
  // A router without the switch is always ready to pair.
  const active = value ? value.enabled : error?.kind === 'unsupported'
  const nodes = useResource(active && meshNodes)
  return (
    <Card {...props} title={t.title()} description={t.description()}>
      <InstantSwitch settings={meshSwitch} label={label.enable()} />
      {active && (
        <>
          <ActionButton
            resource={pairMeshNode}
            run={(options) => device.run(pairMeshNode, undefined, options)}
            pending={t.pairing()}
            failure={({ kind }) => (kind === 'not-saved' ? t.notPaired() : undefined)}
          >
            {t.pair()}
          </ActionButton>
          <Loaded state={nodes}>
            {(members) => (members.length ? <MeshBranches branches={meshTree(members)} /> : <Note>{ui.empty()}</Note>)}
          </Loaded>
        </>
      )}
    </Card>
  )
}
