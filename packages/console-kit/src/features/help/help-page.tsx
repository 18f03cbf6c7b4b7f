import { type ReactNode, useEffect } from 'react'
import { useAction } from '../../hooks/use-action'
import { useCan } from '../../hooks/use-can'
import { useDevice } from '../../hooks/use-device'
import { useHost } from '../../host/host'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { runDiagnostic } from '../diagnostics/model'
import { ChangeList } from './changes/change-list'
import { scan } from './check/channel-step'
import { CheckCard } from './check/check-card'
import { checkInternet } from './check/check-internet'
import { ReportCard } from './report/report-card'
import { type Saveable, SUBJECTS } from './subjects'

/** What `HelpPage` takes. */
export interface HelpPageProps extends StyleProps {
  /** The settings and lists of a pack, or your own, for the report and for Undo. */
  resources?: readonly Saveable[]
}

/** Checks the internet as it opens, lists the changes that the host has kept, and makes a support report. */
export function HelpPage({ resources = [], className }: HelpPageProps): ReactNode {
  const device = useDevice()
  const { suggestedDomains } = useHost()
  const mayPing = useCan('change', runDiagnostic)
  const scans = useCan('change', scan)
  const subjects = [...SUBJECTS, ...resources.map((resource) => [resource] as const)]
  const check = useAction((_: void, { signal }) =>
    checkInternet(device, { hosts: mayPing ? suggestedDomains : [], scans, signal }),
  )
  // biome-ignore lint/correctness/useExhaustiveDependencies: opening the page asks for one check
  useEffect(() => {
    // Strict mode mounts twice, and a check that was cancelled at once would not start again.
    const timer = setTimeout(check.run)
    return () => {
      clearTimeout(timer)
      check.cancel()
    }
  }, [])
  return (
    <Stack className={className}>
      <CheckCard check={check} />
      <ChangeList subjects={subjects} />
      {/* A report is of one check. */}
      <ReportCard key={check.status} subjects={subjects} check={check} />
    </Stack>
  )
}
