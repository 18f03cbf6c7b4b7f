import { type Config, ConfigError, parseConfig } from '@router/console-kit/config'
import { failOn, UserError } from '../user-error'
import { readBytes } from './read-file'
import type { Known } from './resources'

/** Gives what `read` gives, and turns the faults of a config into a message for the user. */
export function explained(where: string, read: () => Config): Config {
  try {
    return read()
  } catch (error) {
    if (error instanceof ConfigError) failOn(error.message.split('\n'), where)
    throw error
  }
}

/** The config in the one file that a command's words name. */
export function readConfigFile(words: readonly string[], { resources }: Known): Config {
  const [file] = words
  if (!file || words.length > 1) throw new UserError('Name one settings file, such as export writes.')
  return explained(file, () => parseConfig(readBytes(file), { resources }))
}
