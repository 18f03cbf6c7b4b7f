import type { Strings } from '../i18n/messages'

/** Simplified Chinese, for `KitProvider`'s `strings`. The translation is model-written. */
export const zh: Strings = Object.assign(
  {},
  ...Object.values(import.meta.glob<Strings>('../**/messages/zh.ts', { eager: true })),
)
