import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('errors', {
  failed: 'Operation failed',
  unreachable: 'Router network error, please check the router network status',
  unauthorized: 'Please log in again.',
  malformed: "The router's answer could not be read.",
  unsupported: 'This router does not support this.',
  interrupted: 'The outcome is unknown. Check before you try again.',
  notSaved: 'The router did not keep the change.',
  conflict: 'This was changed elsewhere meanwhile. Check it and try again.',
  rolledBack: 'The router has undone the change.',
  support: 'Need help?',
})
