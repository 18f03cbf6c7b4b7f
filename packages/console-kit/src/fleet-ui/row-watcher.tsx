import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Device } from '../device/device'
import type { Source } from '../model/resource'
import { usePageShown } from './use-page-shown'

interface RowWatcherProps {
  device: Device
  resources: readonly Source[]
  pollMs: number
  onChange(): void
  children: ReactNode
}

// Rows that only fly past while the user scrolls are not asked.
const DWELL_MS = 150

/** Stands in a cell, and polls its router while that row is in view. */
export function RowWatcher({ device, resources, pollMs, onChange, children }: RowWatcherProps): ReactNode {
  const anchor = useRef<HTMLSpanElement>(null)
  const [inView, setInView] = useState(false)
  const polling = usePageShown() && inView
  const resourceIds = resources.map(({ id }) => id).join()

  useEffect(() => {
    const row = anchor.current?.closest('tr')
    // Without a layout, as in jsdom, every row of the page counts.
    if (!row || typeof IntersectionObserver === 'undefined') return setInView(true)
    const observer = new IntersectionObserver((entries) => setInView(!!entries.at(-1)?.isIntersecting))
    observer.observe(row)
    return () => observer.disconnect()
  }, [])

  // biome-ignore lint/correctness/useExhaustiveDependencies: the ids stand for a list that is new with every render
  useEffect(() => {
    if (!polling) return
    let stops: (() => void)[] = []
    const timer = setTimeout(() => {
      stops = resources.map((resource) => device.watch(resource, onChange, Math.max(pollMs, resource.pollMs ?? 0)))
    }, DWELL_MS)
    return () => {
      clearTimeout(timer)
      for (const stop of stops) stop()
    }
  }, [device, resourceIds, pollMs, polling, onChange])

  return <span ref={anchor}>{children}</span>
}
