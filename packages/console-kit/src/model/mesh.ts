import type { Command, Reading, Settings } from './resource'

/** Whether the router takes part in a mesh. */
export const meshSwitch: Settings<{ enabled: boolean }> = { kind: 'settings', id: 'meshSwitch' }

/** Lets a new node join for a while, as the button on the case does. */
export const pairMeshNode: Command = { kind: 'command', id: 'pairMeshNode' }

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
