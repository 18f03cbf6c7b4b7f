import { darkColors, defaultTokens, type Tokens, variableName } from './defaults'

function defaultOf(token: string, light: string): string {
  const { [token]: dark }: Partial<Record<string, string>> = darkColors
  // Lightning CSS, in a consumer's Vite or Next.js, would rewrite `light-dark(a, b)` into variables that only its own
  // stylesheets declare. It leaves the function alone when both colours come from one `var()`.
  return dark ? `light-dark(var(--rc-unset, ${light}, ${dark}))` : light
}

/** The tokens as CSS values. Each falls back on the default theme in the page's `color-scheme`, so none needs a provider. */
export const tokens = Object.fromEntries(
  Object.entries(defaultTokens).map(([token, value]) => [
    token,
    `var(${variableName(token)}, ${defaultOf(token, value)})`,
  ]),
) as Tokens

/** Steps of the spacing scale, which follows the theme's density. */
export const space = (...steps: number[]): string =>
  steps.map((step) => (step ? `calc(${tokens.space} * ${step})` : '0')).join(' ')
