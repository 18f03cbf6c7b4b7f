import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('sqm', {
  title: 'Less lag',
  description:
    'Keeps calls and games smooth while others download. Measure your speeds with this off, and enter 90% of each.',
  excluded: 'This and NAT acceleration cannot both be on.',
  excludesNat: 'It cannot go on together with:',
  noUplink: 'Connect the router to the internet first.',
  notInForce: 'It is not running on the internet connection in use. If that has changed, switch this off and on again.',
})
