import { homeCards } from 'virtual:brand'
import { Columns, Stack } from '@router/console-kit'
import { Fragment, type ReactNode } from 'react'
import { useSections } from '../navigation'
import type { HomeCard } from '../runtime-brand'

/** Narrow cards that follow one another share a row. */
function rowsOf(cards: readonly HomeCard[]): HomeCard[][] {
  const rows: HomeCard[][] = []
  for (const card of cards) {
    const row = rows.at(-1)
    if (row && !card.wide && !row[0]?.wide) row.push(card)
    else rows.push([card])
  }
  return rows
}

/** Home, for a brand that has chosen its cards or added some. */
export function OwnHome(): ReactNode {
  const open = useSections().flatMap(({ tabs }) => tabs.map(({ route }) => route))
  const cards = homeCards.filter(({ routes }) => !routes.length || routes.some((route) => open.includes(route)))
  return (
    <Stack>
      {rowsOf(cards).map((row) => {
        const Row = row[0]?.wide ? Fragment : Columns
        return (
          <Row key={row[0]?.id}>
            {row.map(({ id, element }) => (
              <Fragment key={id}>{element}</Fragment>
            ))}
          </Row>
        )
      })}
    </Stack>
  )
}
