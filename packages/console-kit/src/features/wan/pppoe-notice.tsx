import { type ReactNode, useEffect, useState } from 'react'
import { sleep } from '../../device/timing'
import { messages as labels } from '../../forms/labels/messages/en'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'
import { watchPppoe } from './pppoe-watch'

const SUCCESS_SHOWN_MS = 1000

/** Follows one attempt to dial, from when it mounts. A success goes away; a failure stays to be read. */
export function PppoeNotice(): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const device = useDevice()
  const [phase, setPhase] = useState<'connecting' | 'connected' | 'failed' | 'over'>('connecting')

  useEffect(() => {
    const watch = new AbortController()
    watchPppoe(device, watch.signal).then(async (connected) => {
      if (watch.signal.aborted) return
      setPhase(connected ? 'connected' : 'failed')
      await sleep(SUCCESS_SHOWN_MS)
      if (connected) setPhase('over')
    })
    return () => watch.abort()
  }, [device])

  if (phase === 'failed') return <Notice tone="danger">{t.failed()}</Notice>
  if (phase === 'connected') return <Notice tone="good">PPPoE · {label.connected()}</Notice>
  return (
    phase === 'connecting' && (
      <div role="status">
        <Notice>PPPoE · {t.connecting()}</Notice>
      </div>
    )
  )
}
