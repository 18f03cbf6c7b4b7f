import { useMessages } from '@router/console-kit'
import { messages as shellMessages } from '../messages/en'
import { setTheme } from '../state/theme'
import type { Searchable } from './find'
import { messages } from './messages/en'

/** What the header can do. What this user may not is `false`. */
export type HeaderActions = Record<'openSystem' | 'openUser' | 'changePassword' | 'signOut', (() => void) | false>

/** A result of the search: a screen with its route, or an action. */
export interface Entry extends Searchable {
  section?: string
  route?: string
  run?: (() => void) | false
}

/** The actions that the search finds beside the screens. */
export function useActionEntries(actions: HeaderActions): Entry[] {
  const t = useMessages(messages)
  const shell = useMessages(shellMessages)
  const section = shell.appearance()
  const entries: Entry[] = [
    { title: shell.changePassword(), keywords: 'admin', run: actions.changePassword },
    // Whoever looks for it may not read the present language.
    { title: shell.language(), keywords: 'language Sprache langue', run: actions.openUser },
    { title: shell.dark(), section, keywords: `${section} ${t.mode()}`, run: () => setTheme('dark') },
    { title: shell.light(), section, keywords: `${section} ${t.mode()}`, run: () => setTheme('light') },
    { title: t.reboot(), keywords: t.restart(), run: actions.openSystem },
    { title: shell.signOut(), keywords: t.signOut(), run: actions.signOut },
  ]
  return entries.filter(({ run }) => run)
}
