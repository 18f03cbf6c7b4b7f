import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { Badge } from '../../ui/badge'
import { Inline } from '../../ui/layout'
import { messages } from './messages/en'
import { type Figure, figuresOf, gradeOf, modemReception } from './model'

const TONES = ['danger', 'warning', 'good', 'good'] as const

/** A value in a word. */
export function Grade({ measure = 'signal', value }: Partial<Figure>): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  if (value === undefined) return <Badge>{label.unknown()}</Badge>
  const grade = gradeOf(measure, value)
  return <Badge tone={TONES[grade]}>{[t.poor(), t.fair(), t.good(), t.excellent()][grade]}</Badge>
}

/** For Home's card of the modem number `index`. */
export function GradeLink({ index }: { index: number }): ReactNode {
  const t = useMessages(messages)
  const { value, error } = useResource(modemReception)
  return (
    <Inline>
      {(value || error) && <Grade {...(!error && figuresOf(value?.[index])[0])} />}
      <ScreenLink to={`/network/modem?modem=${index + 1}`}>{t.details()}</ScreenLink>
    </Inline>
  )
}
