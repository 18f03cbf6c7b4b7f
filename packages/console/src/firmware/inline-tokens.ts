const DECLARATION = /(?<=[{;])(--rc-[\w-]+):([^;}]+);?/g
const PRODUCT = /calc\(([\d.]+)px \* (-?[\d.]+)\)/g

/**
 * Writes out the tokens that have one value in every colour scheme, and shortens the names of the rest. `css` is
 * minified, declares each token on the root, and is all that reads them.
 */
export function inlineTokens(css: string): string {
  const declarations = [...css.matchAll(DECLARATION)].map(([, name, value]) => [`${name}`, `${value}`] as const)
  const isDeclaredOnce = (name: string) => declarations.filter(([other]) => other === name).length === 1
  const constants = new Map(declarations.filter(([name, value]) => isDeclaredOnce(name) && !value.includes('var(')))
  const shortNames = new Map<string, string>()
  return css
    .replace(DECLARATION, (declaration, name) => (constants.has(name) ? '' : declaration))
    .replace(/var\((--rc-[\w-]+)(,[^()]*)?\)/g, (reference, name) => constants.get(name) ?? reference)
    .replace(PRODUCT, (_, length, factor) => `${Number((length * factor).toFixed(4))}px`)
    .replace(/--rc-[\w-]+/g, (name) => {
      shortNames.set(name, shortNames.get(name) ?? `--${shortNames.size.toString(36)}`)
      return `${shortNames.get(name)}`
    })
}
