export const MOBILE = '(max-width: 799.98px)'
export const DESKTOP = '(min-width: 800px)'
