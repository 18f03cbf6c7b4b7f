import { TAKES_EMPTY_PASSWORD } from '../host/brand-options'
import { parsePassword } from './parsers/password'
import { parseSecret } from './parsers/text'
import { refuse } from './problem'
import type { Command } from './resource'

/** The input of `changePassword`. */
export interface PasswordChange {
  oldPassword: string
  newPassword: string
  repeatedPassword: string
}

const MIN_PASSWORD_LENGTH = 5

/** Changes the administrator's password. */
export const changePassword: Command<PasswordChange> = {
  kind: 'command',
  id: 'changePassword',
  blank: { oldPassword: '', newPassword: '', repeatedPassword: '' },
  secrets: ['oldPassword', 'newPassword', 'repeatedPassword'],
  newPassword: ({ newPassword }) => newPassword,
  rules: (draft) => ({
    oldPassword: TAKES_EMPTY_PASSWORD ? String : parseSecret,
    newPassword: (input) => {
      const password = parsePassword(input)
      if (password === draft.oldPassword) refuse('samePassword')
      return [...password].length < MIN_PASSWORD_LENGTH ? refuse('shortPassword') : password
    },
    repeatedPassword: (input) => (input === draft.newPassword ? `${input}` : refuse('passwordsDiffer')),
  }),
}
