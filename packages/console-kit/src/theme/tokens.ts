import { defaultTokens, type Tokens, variableName } from './defaults'

/** The tokens as CSS values. Each falls back on the default theme, so components need no provider. */
export const tokens = Object.fromEntries(
  Object.entries(defaultTokens).map(([token, value]) => [token, `var(${variableName(token)}, ${value})`]),
) as Tokens

/** Steps of the spacing scale, which follows the theme's density. */
export const space = (...steps: number[]): string =>
  steps.map((step) => (step ? `calc(${tokens.space} * ${step})` : '0')).join(' ')
