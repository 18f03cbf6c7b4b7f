import type { Strings } from '../i18n/messages'

/** German, for `KitProvider`'s `strings`. The translation is model-written. */
export const de: Strings = Object.assign(
  {},
  ...Object.values(import.meta.glob<Strings>('../**/messages/de.ts', { eager: true })),
)
