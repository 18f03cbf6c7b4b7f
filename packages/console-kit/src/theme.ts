export { contrastProblems, createTheme, type Theme, type ThemeColors, type ThemeOptions } from './theme/create-theme'
export type { Tokens } from './theme/defaults'
export { space, tokens } from './theme/tokens'
