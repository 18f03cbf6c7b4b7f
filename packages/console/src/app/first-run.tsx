import { type SetupHost, useStore } from '@router/console-kit'
import { HostContext, useHost } from '@router/console-kit/unstable'
import { type ReactNode, useEffect } from 'react'
import { HOME, useSections } from './navigation'
import { factoryPassword, guideState, lookAgain, noteGuideSkipped, setGuideState } from './state/first-run'
import { redirect } from './state/hash-location'
import { useIsAt } from './use-is-at'

const SETUP = '/system/setup'

function endGuide() {
  if (factoryPassword.get() !== undefined) noteGuideSkipped(true)
  setGuideState(undefined)
  redirect(HOME)
}

/** Lends the pack `setup` what only the console knows, and leads from Home to its guide when that is due. */
export function FirstRun({ children }: { children: ReactNode }): ReactNode {
  const tabs = useSections().flatMap((section) => section.tabs)
  const guide = useStore(guideState)
  const isAt = useIsAt()
  const setup: SetupHost = {
    factoryPassword: useStore(factoryPassword),
    isFirstRun: !!guide,
    onGuideEnd: endGuide,
    titleOf: (route) => tabs.find((tab) => tab.route === route)?.title,
  }
  // A link to another screen is followed first.
  const opensNow = guide === 'due' && (isAt(HOME) || isAt(SETUP)) && !!setup.titleOf?.(SETUP)

  useEffect(() => {
    if (!opensNow) return
    setGuideState('open')
    redirect(SETUP)
  }, [opensNow])

  useEffect(() => {
    addEventListener('focus', lookAgain)
    return () => removeEventListener('focus', lookAgain)
  }, [])

  return <HostContext.Provider value={{ ...useHost(), setup }}>{children}</HostContext.Provider>
}
