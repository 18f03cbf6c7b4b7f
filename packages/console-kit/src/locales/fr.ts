import type { Strings } from '../i18n/messages'

/** French, for `KitProvider`'s `strings`. The translation is model-written. */
export const fr: Strings = Object.assign(
  {},
  ...Object.values(import.meta.glob<Strings>('../**/messages/fr.ts', { eager: true })),
)
