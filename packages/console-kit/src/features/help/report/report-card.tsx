import type { ReactNode } from 'react'
import { ActionResult } from '../../../forms/action-result'
import { type ActionState, useAction } from '../../../hooks/use-action'
import { useAccess } from '../../../hooks/use-can'
import { useDevice } from '../../../hooks/use-device'
import { useRouterDate } from '../../../hooks/use-router-date'
import { modeOf } from '../../../host/access'
import { useMessages } from '../../../i18n/use-messages'
import { Button } from '../../../ui/button'
import { Card } from '../../../ui/card'
import { download } from '../../../ui/download'
import { Inline } from '../../../ui/layout'
import { messages as uiMessages } from '../../../ui/messages/en'
import { TextOutput } from '../../../ui/text-output'
import { messages as logMessages } from '../../system-log/messages/en'
import type { InternetCheck } from '../check/findings'
import { useSentences } from '../check/use-check-words'
import { messages } from '../messages/en'
import type { Saveable, Subject } from '../subjects'
import { useTitleOf } from '../use-title-of'
import { writeReport } from './write-report'

interface ReportCardProps {
  subjects: readonly Subject[]
  check: ActionState<InternetCheck>
}

/** Shows the report, and saves the very text that it shows. */
export function ReportCard({ subjects, check: { result: check, status } }: ReportCardProps): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const log = useMessages(logMessages)
  const device = useDevice()
  const access = useAccess()
  const today = useRouterDate()
  const titleOf = useTitleOf()
  const sentencesOf = useSentences()

  function shows(resource: Saveable, field?: string) {
    if (field) return modeOf(access, resource, field) !== 'hidden'
    // The report must not tell what the user's screens do not.
    const [, ...routes] = subjects.find(([other]) => other === resource) ?? []
    return !routes.length || routes.some((route) => titleOf?.(route))
  }

  const report = useAction(() => {
    const cause = check?.steps.find(({ fault }) => fault === check.verdict)
    const sentence = check && sentencesOf(check.verdict, cause)[0]
    return writeReport(device, { check, sentence, shows, resources: subjects.map(([resource]) => resource) })
  })
  const text = report.result

  return (
    <Card title={t.report()} description={t.reportDescription()}>
      {text && <TextOutput label={t.report()}>{text}</TextOutput>}
      <Inline>
        <Button
          tone={text ? 'primary' : undefined}
          busy={status === 'running' || report.status === 'running'}
          onClick={() => (text ? download(new Blob([text]), `support ${today()}`, '.txt') : report.run())}
        >
          {text ? log.download() : ui.show()}
        </Button>
      </Inline>
      <ActionResult action={report} success={false} />
    </Card>
  )
}
