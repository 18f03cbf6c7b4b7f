import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('signal', {
  unknown: 'unknown',
  bars: 'Signal: {level:number} of 4 bars',
})
