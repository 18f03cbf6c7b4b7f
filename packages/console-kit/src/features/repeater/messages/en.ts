import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('repeater', {
  title: 'WiFi repeater',
  description: 'Reach the internet through another WiFi network.',
  join: 'Join',
  joinWarning: "The router's WiFi may drop briefly.",
  waiting: 'If this lasts, check the password.',
  uptime: 'Running time',
  leave: 'Disconnect',
  leaveWarning: 'The router may lose its internet access.',
  pausesOwnWifi:
    'Whenever the other WiFi is gone or changes its password, this router’s own WiFi on that band stops too. A cable and the other band still work.',
})
