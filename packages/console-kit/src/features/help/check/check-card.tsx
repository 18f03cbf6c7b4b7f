import type { ReactNode } from 'react'
import { ActionResult } from '../../../forms/action-result'
import type { Action } from '../../../hooks/use-action'
import { ScreenLink } from '../../../host/screen-link'
import { useMessages } from '../../../i18n/use-messages'
import { Badge, type Tone } from '../../../ui/badge'
import { Button } from '../../../ui/button'
import { Card } from '../../../ui/card'
import { Facts } from '../../../ui/facts'
import { Inline, Note } from '../../../ui/layout'
import { Notice } from '../../../ui/notice'
import { messages as dashboardMessages } from '../../dashboard/messages/en'
import * as styles from '../help.css'
import { messages } from '../messages/en'
import { type CheckStep, type InternetCheck, isOutage } from './findings'
import { useSentences, useStepTitles } from './use-check-words'

function toneOf(found = 'fine'): Tone {
  if (found === 'fine') return 'good'
  return isOutage(found) ? 'danger' : 'warning'
}

const passedText = (delayMs?: number) => (delayMs === undefined ? 'OK' : `OK, ${delayMs} ms`)

function Findings({ verdict, steps }: InternetCheck): ReactNode {
  const t = useMessages(messages)
  const dashboard = useMessages(dashboardMessages)
  const titles = useStepTitles()
  const sentencesOf = useSentences()
  const cause = steps.find(({ fault }) => fault === verdict)
  // The owner's own rule is then all that was found, and the internet has answered.
  const worksForOthers = /^(blocked|limited)$/.test(verdict) && steps.some(({ delayMs }) => delayMs !== undefined)
  const unchecked = steps.filter(({ isUnchecked }) => isUnchecked).map(({ id }) => titles[id])

  function noticeOf(found: InternetCheck['verdict'], step?: CheckStep) {
    const [sentence, fix] = sentencesOf(found, step)
    const link = step?.route && <ScreenLink to={step.route}>{dashboard.settings()}</ScreenLink>
    const isVerdict = step === cause
    return (
      <Notice key={step?.id} tone={isVerdict ? toneOf(found) : undefined} action={link}>
        {isVerdict ? <strong className={styles.verdict}>{sentence}</strong> : sentence} {fix}
      </Notice>
    )
  }

  const badgeOf = ({ fault, delayMs }: CheckStep) => (
    <Badge tone={toneOf(fault)}>{fault ? t.problem() : passedText(delayMs)}</Badge>
  )

  return (
    <>
      {worksForOthers && <Notice tone="good">{t.fine()}</Notice>}
      {noticeOf(verdict, cause)}
      {steps.map((step) => step.fault && step !== cause && noticeOf(step.fault, step))}
      <Facts items={steps.map((step) => [`${titles[step.id]}`, !step.isUnchecked && badgeOf(step)])} />
      {unchecked.length > 0 && <Note>{t.notChecked({ steps: unchecked.join(', ') })}</Note>}
    </>
  )
}

/** The verdict with its fix, then each step. */
export function CheckCard({ check }: { check: Action<void, InternetCheck> }): ReactNode {
  const t = useMessages(messages)
  return (
    <Card title={t.check()}>
      <ActionResult action={check} pending={t.checking()} success={false} />
      {check.result && <Findings {...check.result} />}
      <Inline>
        <Button busy={check.status === 'running'} onClick={() => check.run()}>
          {t.again()}
        </Button>
      </Inline>
    </Card>
  )
}
