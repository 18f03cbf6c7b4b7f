import { createContainer, style } from '@vanilla-extract/css'
import { focusRing, hairline, NARROW, smallRadius } from '../theme/mixins'
import { space, tokens } from '../theme/tokens'

type Rule = Record<string, string | number | object>

const crowdedFrame = createContainer()

/** In a narrow window or container, each row becomes a card. */
const whenStacked = (rule: Rule) => ({
  '@media': { [NARROW]: rule },
  '@container': { '(max-width: 440px)': rule, [`${crowdedFrame} (max-width: 720px)`]: rule },
})

export const frame = style({ containerType: 'inline-size', overflowX: 'auto' })

/** A table with many columns stacks sooner. */
export const crowded = style({ containerName: crowdedFrame })

export const table = style({
  width: '100%',
  borderCollapse: 'collapse',
  font: 'inherit',
  ...whenStacked({ display: 'block' }),
})

export const group = style(whenStacked({ display: 'block' }))

export const headRow = style(whenStacked({ display: 'flex', flexWrap: 'wrap', gap: space(1), marginBottom: space(2) }))

export const heading = style({
  padding: space(0, 1.5),
  color: tokens.mutedText,
  fontSize: 13,
  fontWeight: 500,
  textAlign: 'start',
  overflowWrap: 'normal',
  ...whenStacked({ padding: 0 }),
})

export const unsortable = style(whenStacked({ display: 'none' }))

export const sorter = style({
  ...focusRing,
  minHeight: 32,
  minWidth: 24,
  padding: 0,
  border: 0,
  outlineOffset: -2,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  textAlign: 'inherit',
  cursor: 'pointer',
  selectors: {
    '[aria-sort=ascending] > &::after': { content: '"\\a0↑"' },
    '[aria-sort=descending] > &::after': { content: '"\\a0↓"' },
  },
  // Without columns below them, bare titles would read as one line of text.
  ...whenStacked({
    padding: space(0, 2),
    borderRadius: smallRadius,
    background: tokens.background,
    '::after': { content: '"\\a0↕" / ""' },
  }),
})

export const row = style({ borderTop: hairline, ...whenStacked({ display: 'block', padding: space(2, 0) }) })

export const cell = style({
  padding: space(2, 1.5),
  overflowWrap: 'normal',
  selectors: { '&[data-long]': { overflowWrap: 'anywhere' } },
  ...whenStacked({
    display: 'flex',
    alignItems: 'center',
    gap: space(4),
    padding: space(0.5, 0),
    textAlign: 'end',
    '::before': {
      content: 'attr(data-label)',
      marginInlineEnd: 'auto',
      color: tokens.mutedText,
      textAlign: 'start',
      overflowWrap: 'normal',
    },
    selectors: { '&[data-blank]': { display: 'none' } },
  }),
})

export const wholeRow = style({ padding: space(2, 1.5), color: tokens.mutedText, overflowWrap: 'anywhere' })

export const empty = style({
  display: 'grid',
  justifyItems: 'center',
  gap: space(3),
  padding: space(6),
  textAlign: 'center',
})
