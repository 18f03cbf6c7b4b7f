import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('systemLog', {
  title: 'System log',
  description: 'Newest first.',
  refresh: 'Refresh',
  download: 'Download',
  date: 'Date',
  type: 'Type',
  content: 'Content',
  all: 'All',
  network: 'Network',
  system: 'System',
  other: 'Other',
})
