import { defineMessages } from '@router/console-kit'

export const messages = defineMessages('demo', {
  title: 'Demo',
  notice: 'The router is simulated in this browser tab. No real one is reached.',
  signInAs: 'Log in as {username:string}',
  password: 'Password: {password:string}',
  refused: 'That did not work. If you have changed the password, type yours or start over.',
  startOver: 'Start over',
})
