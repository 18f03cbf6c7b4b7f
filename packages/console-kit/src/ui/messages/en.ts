import { defineMessages } from '../../i18n/messages'

export const messages = defineMessages('ui', {
  save: 'Save',
  cancel: 'Cancel',
  close: 'Close',
  discard: 'Discard changes',
  retry: 'Retry',
  loading: 'Loading…',
  wait: 'Please wait…',
  succeeded: 'Operation succeeded',
  stale: 'These values may be out of date.',
  reconnecting: 'Waiting for the router to answer again…',
  readOnly: 'This view is read-only.',
  advanced: 'Advanced',
  show: 'Show',
  hide: 'Hide',
  held: 'Waiting for another change to be checked…',
})
