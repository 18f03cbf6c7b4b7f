// The firmware build generates these modules from a brand folder.

declare module 'virtual:brand' {
  export const brand: import('./runtime-brand').RuntimeBrand
  export const sections: readonly import('./runtime-brand').RuntimeSection[]
  export const backend: import('@router/console-kit').Backend
  export const Chart: import('@router/console-kit').Host['Chart']
}

declare module 'virtual:pages' {
  /** Each tab's content, by the index in its `RuntimeTab`. */
  export const pages: readonly import('react').ReactNode[]
  export const SearchDialog: typeof import('./search/search-dialog').SearchDialog
}
