/** The order of a compiled plural's forms. */
export const PLURAL_CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'] as const

/** Picks a form from each `{{language|parameter|zero|one|two|few|many|other}}`, as the build writes plurals. */
export const choosePlurals = (text: string, parameters?: Record<string, unknown>): string =>
  text.replace(/{{(.*?)}}/g, (_, plural: string) => {
    const [language, name = '', ...forms] = plural.split('|')
    const count = Number(parameters?.[name])
    // A form for zero serves in every language, also one whose grammar has none.
    const category = count === 0 && forms[0] ? 'zero' : new Intl.PluralRules(language).select(count)
    return `${forms[PLURAL_CATEGORIES.indexOf(category)]}`.replaceAll('??', `{${name}}`)
  })
