import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('ddns', {
  title: 'Dynamic DNS',
  description: 'Keeps a domain pointed at this router.',
  server: 'Server',
  domain: 'Domain',
  interval: 'Interval',
  logLines: 'Log length (lines)',
  timeout: 'Longest wait',
  note: 'Note',
  log: 'Log',
  updated: 'Update succeeded',
  failed: 'Update failed',
})
