import { type Bindings, command, listing } from '../../backends/webapi/binding'
import { address, flag, mac, numeric, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { MeshNode } from './model'

export const bindings: Bindings = {
  meshSwitch: settings<{ enabled: boolean }>({
    read: get('get_mesh_status', 'assumed'),
    write: post('set_mesh_status', 'assumed'),
    fields: { enabled: flag('mesh_enabled') },
  }),

  pairMeshNode: command(post('mesh_botton', 'assumed')),

  meshNodes: listing<MeshNode>(get('get_mesh_topology', 'assumed'), {
    name: text('name'),
    mac: mac('macaddr'),
    parentMac: mac('parent_macaddr'),
    address: address('ipaddr'),
    signal: numeric('rssi'),
  }),
}
