import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('configDiff', {
  inSync: 'The router has these settings.',
  changes: '{count:number} {{change|changes}}',
  update: 'Change',
  add: 'Add',
  remove: 'Remove',
  disruptive: 'May cut the connection',
  setting: 'Setting',
  from: 'Now',
  to: 'New',
  secret: 'Not shown',
  empty: 'Empty',
  on: 'On',
  off: 'Off',
  move: 'The router moves from {from:string} to {to:string}.',
  skipped: 'Left out',
  unsupported: 'This router does not have it.',
  inapplicable: 'It has no effect with the other settings.',
  invalid: 'This router cannot take it.',
  full: 'The list is full.',
  order: 'The rules act in another order on the router.',
})
