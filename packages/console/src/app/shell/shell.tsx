import { Button, Dashboard, Notice, OperationResult, Stack, useMessages, useStore } from '@router/console-kit'
import { HAS_OWN_HOME, PageTitleContext } from '@router/console-kit/unstable'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useLocation } from 'wouter'
import { messages as titles } from '../../screens/messages/en'
import { messages } from '../messages/en'
import { HOME, useBrand, useSections } from '../navigation'
import { link } from '../page.css'
import { device } from '../state/device'
import { loadMenu, menuState } from '../state/menu'
import { useIsAt } from '../use-is-at'
import { usePageTitle } from '../use-page-title'
import { Footer } from './footer'
import { Header } from './header'
import { LazyPage, usePrefetch } from './lazy-page'
import { MainMenu, TabRow } from './menus'
import { OwnHome } from './own-home'
import { ScreenBoundary } from './screen-boundary'
import * as styles from './shell.css'

const Home = HAS_OWN_HOME ? OwnHome : Dashboard

/** Everything around a screen, once signed in. */
export function Shell(): ReactNode {
  const t = useMessages(messages)
  const title = useMessages(titles)
  const { menu } = useBrand()
  const { file, failure } = useStore(menuState)
  const [menuOpen, setMenuOpen] = useState(false)
  const heading = useRef<HTMLHeadingElement>(null)
  const [location, redirect] = useLocation()
  const isAt = useIsAt()
  const section = useSections().find(({ route, tabs }) => isAt(route) || tabs.some((own) => isAt(own.route)))
  const tab = section?.tabs.find(({ route }) => isAt(route))
  const firstTab = section && isAt(section.route) && section.tabs[0]?.route
  const isHome = isAt(HOME)
  // As the menus spell it: a route also matches in capitals, or with a slash at its end.
  const path = isHome ? HOME : (tab?.route ?? location)
  // Flags shape Home too, so nothing shows before they are known.
  const ready = (file || failure) && !firstTab
  const noScreen = failure ? t.loadFailed() : ready ? t.notFound() : t.loading()
  const name = isHome ? title.home() : (tab?.title ?? noScreen)
  usePageTitle(name)
  usePrefetch()

  useEffect(() => {
    if (firstTab) redirect(firstTab)
  }, [firstTab, redirect])

  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs on every navigation
  useEffect(() => {
    setMenuOpen(false)
    scrollTo(0, 0)
    heading.current?.focus({ preventScroll: true })
    device.keepAlive()
  }, [path])

  const notFound = file && (
    <a className={link} href={`#${HOME}`}>
      {t.goHome()}
    </a>
  )

  return (
    <div className={styles.frame}>
      <Header menuOpen={menuOpen} onToggleMenu={() => setMenuOpen(!menuOpen)}>
        <a
          className={styles.skip}
          href={`#${path}`}
          onClick={(event) => {
            event.preventDefault()
            heading.current?.focus()
          }}
        >
          {t.skip()}
        </a>
      </Header>
      <div className={styles.body} data-menu={menu}>
        <MainMenu path={path} open={menuOpen} onClose={() => setMenuOpen(false)} />
        <div className={styles.column}>
          <main className={styles.main}>
            <Stack>
              {menu === 'flat' && tab && section?.tabs[1] && <TabRow section={section} path={path} />}
              <h1
                ref={heading}
                className={styles.heading}
                tabIndex={-1}
                data-state={isHome || !ready || (failure && !tab) ? 'unseen' : undefined}
              >
                {name}
              </h1>
              {failure && (
                <Notice tone="warning" smallPrint={failure} action={<Button onClick={loadMenu}>{t.retry()}</Button>}>
                  {t.menuFailed()}
                </Notice>
              )}
              <OperationResult />
              {ready && (
                <ScreenBoundary key={path}>
                  <PageTitleContext.Provider value={name}>
                    {isHome ? <Home /> : tab ? <LazyPage page={tab.page} /> : notFound}
                  </PageTitleContext.Provider>
                </ScreenBoundary>
              )}
            </Stack>
          </main>
          <Footer />
        </div>
      </div>
    </div>
  )
}
