import type { Host } from '@router/console-kit'
import { type ReactNode, useMemo } from 'react'
import { useSections, useTab } from './navigation'
import { useLazyChunk } from './shell/lazy-card'
import { changeStore } from './state/changes'

/** A backup holds every password, so only a user with its screen is offered one. */
function BeforeErasing(): ReactNode {
  const BackUpFirst = useLazyChunk()?.BackUpFirst
  return useTab('/system/backup') && BackUpFirst && <BackUpFirst />
}

function useTitleOf(): (route: string) => string | undefined {
  const tabs = useSections().flatMap((section) => section.tabs)
  return (route) => tabs.find((tab) => tab.route === route)?.title
}

/** The host, with what the pack `help` needs of it. */
export const useHelpHost = (host: Host): Host =>
  useMemo(() => ({ ...host, changes: changeStore, BeforeErasing, useTitleOf }), [host])
