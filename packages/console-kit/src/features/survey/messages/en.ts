import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('survey', {
  title: 'Site survey',
  description: 'Nearby networks by channel.',
  band: 'Signal type',
  scan: 'Scan',
  refresh: 'Refresh',
  empty: 'No network was found.',
  hidden: 'Hidden network',
  quietest: 'Quietest channel: {channel:number}',
})
