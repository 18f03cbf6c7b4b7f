import type { ReactNode } from 'react'
import { messages as wifiMessages } from '../../features/wifi/messages/en'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import type { Warning } from '../../model/check'
import type { Resource } from '../../model/resource'
import { messages } from './messages/en'
import { useRiskWording } from './use-risk-wording'
import * as styles from './warning-list.css'

interface WarningListProps {
  warnings: readonly Warning[]
  /** The resource of this page. Entries of any other are named with their screen. */
  about: Resource
}

/** Each cause once, with the entries that it concerns. */
export function WarningList({ warnings, about }: WarningListProps): ReactNode {
  const t = useMessages(messages)
  const wifi = useMessages(wifiMessages)
  const risks = useRiskWording(useDevice().rollsBack)
  // Sentences go by their code, and screens by their resource's id.
  const wording = t as Record<string, (() => string) | undefined>
  const shared: Record<string, string> = { ...risks, openNetwork: wifi.openWarning() }
  const sentenceOf = ({ code, text }: Warning) => text ?? shared[code] ?? wording[code]?.() ?? code

  function entryOf({ resource, row, subject, mend }: Warning): string {
    const names = [
      resource.id !== about.id && wording[resource.id]?.(),
      row?.name || row?.description || (row?.gateway && row.target),
      subject,
    ]
    return `${names.filter(Boolean).join(' · ')}${mend ? ` → ${mend.subject ?? Object.values(mend.changes)}` : ''}`
  }

  return [...new Set(warnings.map(sentenceOf))].map((sentence) => (
    <div key={sentence}>
      {sentence}
      <ul className={styles.entries}>
        {warnings.map(
          (warning, index) =>
            // biome-ignore lint/suspicious/noArrayIndexKey: two entries may read alike
            warning.subject && sentenceOf(warning) === sentence && <li key={index}>{entryOf(warning)}</li>,
        )}
      </ul>
    </div>
  ))
}
