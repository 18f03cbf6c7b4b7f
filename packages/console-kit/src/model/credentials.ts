import { TAKES_EMPTY_PASSWORD } from '../host/brand-options'
import { parseRequiredText, parseSecret } from './parsers/text'
import type { Schema } from './schema'

/** What signs a user in. */
export interface Credentials {
  username: string
  password: string
}

/** An existing password may be shorter than a new one has to be. */
export const credentialsSchema: Schema<Credentials> = {
  id: 'signIn',
  blank: { username: '', password: '' },
  secrets: ['password'],
  rules: () => ({ username: parseRequiredText, password: TAKES_EMPTY_PASSWORD ? String : parseSecret }),
}
