import { type ReactNode, useEffect, useState } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { Note } from '../../ui/layout'
import type { Figure } from '../modem-signal/model'
import * as styles from '../traffic/chart.css'
import { messages } from './messages/en'
import { useFigureText } from './use-figure-text'

interface Sample {
  time: number
  figures: Figure[]
}

const SPAN_MS = 300_000
const MIN_SPAN_MS = 30_000
// A longer silence, as while the page was hidden, breaks the line.
const GAP_MS = 10_000

/** The figures of each read of the last minutes, oldest first. */
export function useHistory(figures: Figure[], time: number | undefined): Sample[] {
  const [history, setHistory] = useState<Sample[]>([])
  // biome-ignore lint/correctness/useExhaustiveDependencies: the time says when the figures are new
  useEffect(() => {
    if (time) setHistory((old) => [...old.filter((sample) => sample.time > time - SPAN_MS), { time, figures }])
  }, [time])
  return history
}

export function HistoryChart({ history, figure }: { history: Sample[]; figure: Figure }): ReactNode {
  const t = useMessages(messages)
  const textOf = useFigureText()
  const points = history.map(({ time, figures }) => ({
    time,
    value: figures.find(({ name }) => name === figure.name)?.value ?? Number.NaN,
  }))
  const values = points.map(({ value }) => value).filter(Number.isFinite)
  const top = Math.ceil((Math.max(...values) + 1) / 10) * 10
  const height = top - Math.floor((Math.min(...values) - 1) / 10) * 10
  const end = points.at(-1)?.time ?? 0
  const span = Math.max(MIN_SPAN_MS, end - (points[0]?.time ?? 0))
  const path = points.map(({ time, value }, index) => {
    const before = points[index - 1]
    const goesOn = before && Number.isFinite(before.value) && time - before.time < GAP_MS
    return Number.isFinite(value) ? `${goesOn ? 'L' : 'M'}${time - end} ${top - value}` : ''
  })
  const caption = t.history({ name: figure.name })
  return (
    <>
      <div className={styles.plot}>
        <div className={styles.gridLine}>{textOf({ ...figure, value: top })}</div>
        <div className={styles.gridLine}>{textOf({ ...figure, value: top - height / 2 })}</div>
        <svg
          className={styles.lines}
          viewBox={`${-span} 0 ${span} ${height}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={caption}
        >
          <path className={styles.down} d={path.join('')} />
        </svg>
      </div>
      <Note>{caption}</Note>
    </>
  )
}
