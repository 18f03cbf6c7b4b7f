import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('cloud', {
  loginTitle: 'Cloud login',
  loginDescription: 'Remote access to this router.',
  loggedIn: 'Logged in',
  loggedOut: 'Not logged in',
  loginId: 'Cloud login ID',
  remoteUrl: 'Remote web address',
  title: 'Cloud management',
  description: 'Manage this router on the platform.',
  account: 'Platform account',
  remark: 'Equipment remarks',
  report: 'Report to the platform',
  operate: 'Action',
  signIn: 'Log in',
  register: 'Register',
  wrongPassword: 'Username or password is wrong, please try again',
  accountTaken: 'This account already exists.',
  leave: 'Leave the account',
  leaveWarning: 'The platform can then no longer manage this router.',
})
