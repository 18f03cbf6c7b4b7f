import { type ReactNode, useMemo, useState } from 'react'
import { ActionButton } from '../../forms/action-button'
import { ChoiceField } from '../../forms/fields/choice-field'
import { Loaded } from '../../forms/loaded'
import { messages as problems } from '../../forms/problems/messages/en'
import { useResource } from '../../hooks/use-resource'
import { useRouterDate } from '../../hooks/use-router-date'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { DataTable } from '../../ui/data-table'
import { download } from '../../ui/download'
import { Notice } from '../../ui/notice'
import { formatCsv } from './csv'
import { messages } from './messages/en'
import { type SystemLogEntry, systemLog } from './model'

/** The router's log, newest first: filter by type, search, page and download. */
export function SystemLogViewer(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const limit = useMessages(problems)
  const today = useRouterDate()
  const log = useResource(systemLog)
  const [filter, setFilter] = useState('all')
  const entries = useMemo(
    () => log.value?.filter(({ type }) => filter === 'all' || type === filter) ?? [],
    [log.value, filter],
  )
  const types = { all: t.all(), network: t.network(), system: t.system(), other: t.other() }

  function save(found: SystemLogEntry[]) {
    const rows = found.map(({ date, type, text }) => [date, types[type], text])
    const csv = formatCsv([[t.date(), t.type(), t.content()], ...rows])
    download(new Blob([csv], { type: 'text/csv' }), `log ${today()}`, '.csv')
  }

  const actions = (
    <ActionButton harmless run={log.refresh}>
      {t.refresh()}
    </ActionButton>
  )

  return (
    <Card {...props} title={t.title()} description={t.description()} actions={actions}>
      <Loaded state={log}>
        {() => (
          <>
            {log.value?.at(-1)?.olderOmitted && <Notice>{limit.tooManyLines({ max: log.value.length })}</Notice>}
            <ChoiceField<string> label={t.type()} value={filter} options={Object.entries(types)} onChange={setFilter} />
            <DataTable
              filterable
              label={t.title()}
              rows={entries}
              toolbar={(found) => (
                <Button disabled={!found.length} onClick={() => save(found)}>
                  {t.download()}
                </Button>
              )}
              columns={[
                [t.date(), ({ date }) => date],
                [t.type(), ({ type }) => types[type]],
                [t.content(), ({ text }) => text],
              ]}
            />
          </>
        )}
      </Loaded>
    </Card>
  )
}
