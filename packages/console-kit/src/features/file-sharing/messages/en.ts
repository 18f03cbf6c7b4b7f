import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('fileSharing', {
  title: 'File sharing',
  description: 'Share a disk on the LAN.',
  disable: 'Disable file sharing',
  server: 'Samba server address',
  directory: 'Mount directory',
  absolute: 'Start with "/".',
  note: 'The default administrator account has its name as its initial password. Please change it.',
})
