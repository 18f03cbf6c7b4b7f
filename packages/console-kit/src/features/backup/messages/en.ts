import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('backup', {
  backup: 'Backup',
  description: 'The file holds all settings and passwords.',
  download: 'Download',
  restore: 'Restore',
  warning: 'The backup replaces the current settings, including the login password.',
  file: 'Backup file',
  keepHint: 'For settings that are not in the backup.',
  factory: 'Factory settings',
})
