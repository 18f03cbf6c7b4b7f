import type { Translation } from '@router/console-kit'
import type { messages } from './en'

export const demo: Translation<typeof messages> = {
  title: 'Demo',
  notice: 'Der Router wird in diesem Browser-Tab simuliert. Ein echter wird nicht erreicht.',
  signInAs: 'Als {username} anmelden',
  password: 'Passwort: {password}',
  refused:
    'Das hat nicht geklappt. Falls Sie das Passwort geändert haben, geben Sie Ihres ein oder beginnen Sie von vorn.',
  startOver: 'Von vorn beginnen',
}
