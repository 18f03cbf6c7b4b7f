import { createContainer, style } from '@vanilla-extract/css'
import { focusRing, hairline, NARROW } from '../theme/mixins'
import { space, tokens } from '../theme/tokens'

type Rule = Record<string, string | number | object>

const crowdedFrame = createContainer()

/** In a narrow window or container, each row becomes two lines. */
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

export const head = style(whenStacked({ display: 'none' }))

export const sortSelect = style({
  display: 'none',
  marginBottom: space(2),
  outlineOffset: -2,
  ...whenStacked({ display: 'block' }),
})

export const heading = style({
  padding: space(0, 1.5),
  color: tokens.mutedText,
  fontSize: 13,
  fontWeight: 500,
  textAlign: 'start',
  overflowWrap: 'normal',
})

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
})

const OPENER_PX = 32

export const row = style({
  borderTop: hairline,
  ...whenStacked({
    position: 'relative',
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: space(0.25, 3),
    paddingBlock: space(2),
    paddingInlineEnd: OPENER_PX,
    // It ends the name's line.
    '::after': { content: '""', order: -1, flexBasis: '100%' },
  }),
})

export const cell = style({
  padding: space(2, 1.5),
  overflowWrap: 'normal',
  selectors: { '&[data-long]': { overflowWrap: 'anywhere' } },
  ...whenStacked({
    padding: 0,
    selectors: {
      '&[data-place=name]': { order: -3, flex: 1, fontWeight: 600 },
      '&[data-place=aside]': { order: -2, maxWidth: '50%' },
      '[data-state=closed] > &[data-place=fact]': { color: tokens.mutedText },
      '[data-state=open] > &:is([data-place=fact], [data-place=more])': {
        display: 'flex',
        flexBasis: '100%',
        alignItems: 'center',
        gap: space(4),
        textAlign: 'end',
      },
      '[data-state=open] > &:is([data-place=fact], [data-place=more])::before': {
        content: 'attr(data-label)',
        marginInlineEnd: 'auto',
        color: tokens.mutedText,
        textAlign: 'start',
        overflowWrap: 'normal',
      },
      '&[data-place=none], [data-state=closed] > &[data-place=more]': { display: 'none' },
    },
  }),
})

export const opener = style({
  ...focusRing,
  display: 'none',
  position: 'absolute',
  top: 6,
  insetInlineEnd: 0,
  width: OPENER_PX,
  height: 44,
  border: 0,
  outlineOffset: -2,
  background: 'none',
  color: tokens.mutedText,
  cursor: 'pointer',
  selectors: { '&[aria-expanded=true]': { rotate: '180deg' } },
  ...whenStacked({ display: 'block' }),
})

export const wholeRow = style({ padding: space(2, 1.5), color: tokens.mutedText, overflowWrap: 'anywhere' })

export const empty = style({
  display: 'grid',
  justifyItems: 'center',
  gap: space(3),
  padding: space(6),
  textAlign: 'center',
})
