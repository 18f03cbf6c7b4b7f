import { type ReactNode, useMemo, useState } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { download } from '../../ui/download'
import { Inline, Note } from '../../ui/layout'
import { SearchBox } from '../../ui/search-box'
import { messages as tableMessages } from '../../ui/table/messages/en'
import { TextOutput } from '../../ui/text-output'
import { usePages } from '../../ui/use-pages'
import { messages } from './messages/en'

interface TextLogProps {
  label: string
  /** Names the download. */
  name: string
  text?: string
}

/** A service's own log, to search, page and download. */
export function TextLog({ label, name, text = '' }: TextLogProps): ReactNode {
  const t = useMessages(messages)
  const table = useMessages(tableMessages)
  const [query, setQuery] = useState('')
  const lines = useMemo(() => text.split(/\r?\n/).filter(Boolean), [text])
  const needle = query.trim().toLowerCase()
  const found = lines.filter((line) => line.toLowerCase().includes(needle))
  const [shown, pager, turnTo] = usePages(found)
  if (!lines.length) return <Note>{table.empty()}</Note>
  return (
    <>
      <Inline>
        <SearchBox
          value={query}
          onChange={(typed) => {
            setQuery(typed)
            turnTo(0)
          }}
        />
        <Button disabled={!found.length} onClick={() => download(new Blob([found.join('\n')]), name, '.log')}>
          {t.download()}
        </Button>
      </Inline>
      <TextOutput label={label}>{shown.join('\n') || table.noMatch()}</TextOutput>
      {pager}
    </>
  )
}
