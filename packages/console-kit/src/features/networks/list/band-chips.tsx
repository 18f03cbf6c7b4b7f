import type { ReactNode } from 'react'
import type { AirState, BroadcastActivity, WifiNetwork } from '../model'
import * as styles from '../networks.css'
import { useWords } from '../use-words'

/** Of a band's radios, the one that does best speaks for it. The radios' own card tells of the rest. */
const BEST_FIRST: readonly AirState[] = ['on', 'starting', 'failed', 'asleep', 'off']

/** A network's bands. One that is not on the air although the network is on says why. */
export function BandChips({
  network,
  broadcasts,
}: {
  network: Partial<WifiNetwork>
  broadcasts: readonly BroadcastActivity[]
}): ReactNode {
  const { bandName, states } = useWords()
  const stateOn = (band: string) =>
    BEST_FIRST.find((state) => broadcasts.some((other) => other.band === band && other.state === state))
  return (
    <div className={styles.chips}>
      {network.bands?.map((band) => {
        const state = network.enabled ? stateOn(band) : 'off'
        const isNews = network.enabled && state && state !== 'on'
        return (
          <span key={band} className={styles.chip} data-state={state}>
            {bandName(band)}
            {isNews && ` · ${states[state]}`}
          </span>
        )
      })}
    </div>
  )
}
