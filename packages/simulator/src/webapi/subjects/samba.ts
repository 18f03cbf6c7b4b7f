import { slot } from '../../router'
import { bit, filled, hostName } from '../checks'
import { GET, type Operations, POST, saving } from '../operation'

const samba = slot('samba', () => ({
  any_samba_disabled: '0',
  smb_addr: '192.168.1.1',
  smb_username: 'admin',
  smb_passwd: 'admin',
  smb_path: '/mnt/sda1',
}))

export const sambaOperations: Operations = {
  get_samba_info: GET((router) => router.stored(samba)),
  set_samba_info: POST(
    saving(samba, {
      smb_addr: hostName,
      smb_username: filled,
      smb_passwd: filled,
      smb_path: (path) => path.startsWith('/'),
    }),
  ),
  set_samba_status: POST(saving(samba, { any_samba_disabled: bit })),
}
