import type { ReactNode } from 'react'
import type { Plan } from '../../config/plan'
import { skippedSentences, warningSentence } from '../../config/plan-sentences'
import { messages as problemMessages } from '../../forms/problems/messages/en'
import { messages as warningMessages } from '../../forms/warnings/messages/en'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Note, Stack } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { messages as aclMessages } from '../acl/messages/en'
import { messages as wifiMessages } from '../wifi/messages/en'
import * as styles from './config-diff.css'
import { messages } from './messages/en'
import { StepTable } from './step-table'

/** What `ConfigDiff` takes. */
export interface ConfigDiffProps extends StyleProps {
  /** From `planConfig`, or its JSON. */
  plan: Plan
}

function Sentences({ sentences }: { sentences: readonly string[] }): ReactNode {
  return (
    <ul className={styles.entries}>
      {[...new Set(sentences)].map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  )
}

/**
 * Shows a plan: its warnings, each change from old to new, and what is left out. It needs no provider.
 *
 * @example
 * <ConfigDiff plan={await planConfig(device, golden)} />
 */
export function ConfigDiff({ plan, className }: ConfigDiffProps): ReactNode {
  const { steps, warnings, skipped, inSync, move } = plan
  const t = useMessages(messages)
  const texts = {
    configDiff: t,
    problems: useMessages(problemMessages),
    warnings: useMessages(warningMessages),
    acl: useMessages(aclMessages),
    wifi: useMessages(wifiMessages),
  }
  const cautions = [...(move ? [t.move(move)] : []), ...warnings.map((warning) => warningSentence(warning, texts))]

  return (
    <Stack className={className}>
      {inSync && <Notice tone="good">{t.inSync()}</Notice>}
      {cautions.length > 0 && (
        <Notice tone="warning">
          <Sentences sentences={cautions} />
        </Notice>
      )}
      {steps.length > 0 && (
        <>
          <Note>{t.changes({ count: steps.length })}</Note>
          <ol className={styles.steps}>
            {steps.map((step, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: two steps may read alike
              <li key={index}>
                <StepTable step={step} />
              </li>
            ))}
          </ol>
        </>
      )}
      {skipped.length > 0 && (
        <Notice>
          <strong>{t.skipped()}</strong>
          <Sentences sentences={skippedSentences(skipped, texts)} />
        </Notice>
      )}
    </Stack>
  )
}
