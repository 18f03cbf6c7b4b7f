import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('rules', {
  add: 'Add rule',
  edit: 'Edit',
  remove: 'Delete',
  state: 'State',
  operate: 'Operate',
  removeWarning: 'Delete "{name:string}"? This cannot be undone.',
  full: 'The list is full: at most {max:number} rules.',
  locked: 'Read-only',
})
