import { contrast, isHexColor, legibleShade, mix } from './color'
import { darkColors, defaultTokens, type Tokens } from './defaults'

/** The few colours that a theme is made from, as `#rgb` or `#rrggbb`. Only `accent` is needed. */
export interface ThemeColors {
  accent: string
  /** Text on the accent. The default is white or near black, whichever reads better. */
  onAccent?: string
  header?: string
  onHeader?: string
  /** The page behind the cards, in light mode. */
  background?: string
}

/** What `createTheme` takes. */
export interface ThemeOptions {
  colors: ThemeColors
  /** The corners of cards, in pixels. The default is 10. */
  radius?: number
  /** `airy` also has larger type. */
  density?: 'comfortable' | 'compact' | 'airy'
  /** A list of font families, as in CSS. The default is the system's. */
  font?: string
}

/** The tokens for light and for dark mode. */
export interface Theme {
  readonly light: Tokens
  readonly dark: Tokens
}

const SPACES = { compact: '3px', comfortable: '4px', airy: '5px' }

const textOn = (color: string): string => (contrast(color, '#fff') >= contrast(color, '#111') ? '#ffffff' : '#111111')

/**
 * Derives shades and a dark palette from a few colours.
 *
 * @example
 * <KitProvider theme={createTheme({ colors: { accent: '#6d28d9' }, radius: 4 })} colorScheme="dark">
 */
export function createTheme({
  colors,
  radius = 10,
  density = 'comfortable',
  font = defaultTokens.font,
}: ThemeOptions): Theme {
  for (const [name, color] of Object.entries({ ...colors, accent: colors.accent ?? '' })) {
    if (color !== undefined && !isHexColor(color)) {
      throw new TypeError(`The colour "${name}" is "${color}". Write it as #rgb or #rrggbb.`)
    }
  }
  const { accent, header = defaultTokens.header, background = defaultTokens.background } = colors
  const accentSoft = mix(accent, defaultTokens.surface, 0.9)
  const light: Tokens = {
    ...defaultTokens,
    background,
    accent,
    onAccent: colors.onAccent ?? textOn(accent),
    accentText: legibleShade(accent, mix(accentSoft, background, 0.5), '#000'),
    accentSoft,
    header,
    onHeader: colors.onHeader ?? textOn(header),
    font,
    radius: `${radius}px`,
    space: SPACES[density],
    textSize: density === 'airy' ? '16px' : defaultTokens.textSize,
  }

  const darkSoft = mix(accent, darkColors.surface, 0.84)
  const darkAccent = legibleShade(accent, darkSoft, '#fff')
  const dark: Tokens = {
    ...light,
    ...darkColors,
    accent: darkAccent,
    onAccent: textOn(darkAccent),
    accentText: darkAccent,
    accentSoft: darkSoft,
    ...(textOn(header) !== '#ffffff' && { header: darkColors.surface, onHeader: darkColors.text }),
  }
  return { light, dark }
}

const TEXT_PAIRS: readonly (readonly [keyof Tokens, keyof Tokens])[] = [
  ['onAccent', 'accent'],
  ['onHeader', 'header'],
  ['accentText', 'accentSoft'],
  ['accentText', 'background'],
  ['text', 'background'],
  ['mutedText', 'background'],
]

/** One sentence for each pair of a theme's colours that misses WCAG AA contrast. */
export const contrastProblems = (theme: Theme): string[] =>
  (['light', 'dark'] as const).flatMap((mode) =>
    TEXT_PAIRS.flatMap(([front, back]) => {
      const { [front]: text, [back]: ground } = theme[mode]
      const ratio = contrast(text, ground)
      const found = (Math.floor(ratio * 10) / 10).toFixed(1)
      return ratio < 4.5
        ? `${front} (${text}) on ${back} (${ground}) has a contrast of ${found}:1 in ${mode} mode; it needs 4.5:1.`
        : []
    }),
  )
