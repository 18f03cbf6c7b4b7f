import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('account', {
  signIn: 'Log in',
  signingIn: 'Logging in…',
  wrongPassword: 'Username or password is wrong, please try again',
  unknownUser: 'User does not exist',
  networkError: 'Network or server error, please check network settings and retry',
  expired: 'You have not operated for a long time, please log in again',
  changePassword: 'Change Password',
  oldPassword: 'Old password',
  newPassword: 'New password',
  repeatedPassword: 'Repeat new password',
  wrongOldPassword: 'The old password is wrong',
  shortPassword: 'Password length must not be less than 5',
  passwordsDiffer: 'The two new passwords are inconsistent, please try again',
  passwordUpdated: 'Password updated',
  othersStay: 'Other browsers stay logged in.',
  knownPassword: 'Too many people know this password. Choose another.',
})
