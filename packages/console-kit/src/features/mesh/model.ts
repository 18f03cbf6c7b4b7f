import type { Command, Evidence, Reading, Settings } from '../../model/resource'

/** Whether the router takes part in a mesh. */
export const meshSwitch: Settings<{ enabled: boolean }> = { kind: 'settings', id: 'meshSwitch' }

/** One member of a mesh. */
export interface MeshNode {
  name?: string
  mac?: string
  /** The node that it is linked to. The main router has none. */
  parentMac?: string
  address?: string
  /** Of the link to its parent: negative in dBm, positive in percent. A wired link has none. */
  signal?: number
}

/** The members of the mesh, in no particular order. */
export const meshNodes: Reading<MeshNode[]> = { kind: 'reading', id: 'meshNodes', pollMs: 5000 }

/** Lets a new node join, as the button on the case does. It succeeds once one has, and fails after two minutes. */
export const pairMeshNode: Command = {
  kind: 'command',
  id: 'pairMeshNode',
  shownBy: meshNodes,
  effectWithinMs: 120_000,
  isDone: (_, nodes: MeshNode[], { before }: Evidence<MeshNode[]>) => nodes.length > before.length,
}
