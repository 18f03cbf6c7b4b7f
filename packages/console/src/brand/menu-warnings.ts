import { isOn, parseMenuFile } from '../app/state/menu-file'
import { type Tab, tabsIn } from '../features/tabs'
import { unknown } from '../user-error'
import type { LoadedBrand } from './load-brand'

/** What a menu file hides, perhaps by mistake. A device's file has keys of its own, so none of this fails a build. */
export function menuWarnings(brand: LoadedBrand, text: string): string[] {
  const menu = parseMenuFile(text)
  const flagsOf = (tabs: readonly Tab[]) => tabs.flatMap(({ flag }) => (flag ? `${flag.group}.${flag.key}` : []))
  const inImage = flagsOf(brand.selection.tabs)
  const known = flagsOf(brand.selection.known.flatMap((feature) => tabsIn(feature, brand.flags)))
  const given = new Map<string, unknown>(
    Object.entries(menu).flatMap(([group, flags]) =>
      group === 'config'
        ? []
        : Object.entries({ ...flags }).map(([flag, value]) => [`${group}.${flag}`, value] as const),
    ),
  )
  const absent = inImage.filter((flag) => !given.has(flag))

  return [...given].flatMap(([flag, value]) => {
    if (!known.includes(flag)) return isOn(value) && absent.length ? unknown('flag', flag, absent) : []
    return isOn(value) || /^(0|false)$/i.test(`${value}`.trim())
      ? []
      : `${flag} is ${JSON.stringify(value)}, which counts as off. Write 1 or 0.`
  })
}
