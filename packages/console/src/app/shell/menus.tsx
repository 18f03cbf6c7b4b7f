import { useMessages } from '@router/console-kit'
import { Icon } from '@router/console-kit/unstable'
import { type ReactNode, useEffect, useRef } from 'react'
import { messages as titles } from '../../screens/messages/en'
import { messages } from '../messages/en'
import { HOME, holds, type MenuSection, useBrand, useSections } from '../navigation'
import * as styles from './menus.css'

const ICONS: Record<string, string> = {
  '/home': 'M4 11l8-7 8 7v9H4z',
  '/network': 'M9 3h6v6H9zM12 9v5M5 20v-6h14v6M12 14v6',
  '/wifi': 'M2 9a15 15 0 0 1 20 0M6 14a9 9 0 0 1 12 0M12 19v.1',
  '/advanced': 'M12 3l8 3c0 8-3 13-8 15-5-2-8-7-8-15z',
  '/service': 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  '/system': 'M4 7h16M4 17h16M9 4v6M15 14v6',
  '/utils': 'M2 12h5l3-8 4 16 3-8h5',
}

const item = (route: string, title: string, current: boolean, icon?: string) => (
  <a key={route} className={styles.item} href={`#${route}`} aria-current={current ? 'page' : undefined}>
    {icon && <Icon path={icon} />}
    {title}
  </a>
)

const tabItems = ({ tabs }: MenuSection, path: string) =>
  tabs.map(({ route, title }) => item(route, title, route === path))

/** The tree or the flat menu. In a narrow window it shows only while `open`, and always as a tree. */
export function MainMenu({ path, open, onClose }: { path: string; open: boolean; onClose(): void }): ReactNode {
  const t = useMessages(messages)
  const title = useMessages(titles)
  const flat = useBrand().menu === 'flat' && !open
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only hears its links, which click on Enter too
    <nav
      className={styles.menu}
      aria-label={t.menu()}
      onClick={({ target }) => (target as Element).closest('a') && onClose()}
      data-state={open ? 'open' : 'closed'}
    >
      {item(HOME, title.home(), path === HOME, ICONS[HOME])}
      {useSections().map((section) => {
        const { route, tabs } = section
        const icon = ICONS[section.icon] ?? section.icon
        const current = holds(section, path)
        // A section with one tab has no tab row, so its link stands for that tab.
        if (flat) return item(tabs.length === 1 ? `${tabs[0]?.route}` : route, section.title, current, icon)
        return (
          <details key={route} open={current}>
            <summary className={styles.item}>
              <Icon path={icon} />
              {section.title}
            </summary>
            {tabItems(section, path)}
          </details>
        )
      })}
    </nav>
  )
}

export function TabRow({ section, path }: { section: MenuSection; path: string }): ReactNode {
  const ref = useRef<HTMLElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: the current tab follows the path
  useEffect(() => {
    ref.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' })
  }, [path])
  return (
    <nav ref={ref} className={styles.tabRow} aria-label={section.title}>
      {tabItems(section, path)}
    </nav>
  )
}
