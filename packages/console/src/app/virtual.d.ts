// The firmware build generates these modules from a brand folder.

declare module 'virtual:brand' {
  export const brand: import('./runtime-brand').RuntimeBrand
  export const sections: readonly import('./runtime-brand').RuntimeSection[]
  export const homeCards: readonly import('./runtime-brand').HomeCard[]
  export const backend: import('@router/console-kit').Backend
  export const backendNotices: import('react').ReactNode
  export const Chart: import('@router/console-kit').Host['Chart']
  export const headerSlot: import('react').ReactNode
  export const footerSlot: import('react').ReactNode
  export const loginSlot: import('react').ReactNode
}

declare module 'virtual:pages' {
  /** Each tab's content, by the index in its `RuntimeTab`. */
  export const pages: readonly import('react').ReactNode[]
  export const keywords: readonly import('./runtime-brand').Keywords[]
  /** Only with frappe-charts. */
  export const Chart: import('@router/console-kit').Host['Chart']
  /** Only with the pack `help`. */
  export const withChangeLog: typeof import('@router/console-kit/features/help').withChangeLog
  export const BackUpFirst: import('@router/console-kit').Host['BeforeErasing']
  /** Only on webapi, with a VPN client's tab. */
  export const TunnelLines: typeof import('@router/console-kit/features/vpn').TunnelLines
  export const saves: import('@router/console-kit/unstable').Saves
  export const PasswordForm: typeof import('@router/console-kit').PasswordForm
  export const SearchDialog: typeof import('./search/search-dialog').SearchDialog
}
