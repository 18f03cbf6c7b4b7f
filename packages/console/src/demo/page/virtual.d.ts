// The demo's build generates this module from a brand folder.

declare module 'virtual:demo' {
  export const simulation: import('../../wire/simulated-router').Simulation
  export const logins: readonly import('../../wire/simulator-logins').Login[]
  /** Where the console looks for its menu file, and the text that it gets. */
  export const menu: { readonly url: string; readonly text: string }
  export const addresses: import('./router-links').BrandAddresses
}
