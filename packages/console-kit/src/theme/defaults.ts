/** Every design token. Each is the CSS variable `--rc-` plus its name in kebab case: `--rc-on-accent`. */
export const defaultTokens = {
  background: '#f4f6f7',
  surface: '#ffffff',
  border: '#dfe4e7',
  controlBorder: '#84909a',
  text: '#182026',
  mutedText: '#56626c',
  accent: '#0b7a75',
  onAccent: '#ffffff',
  accentText: '#0b716c',
  accentSoft: '#e7f2f1',
  header: '#ffffff',
  onHeader: '#182026',
  good: '#17753a',
  warning: '#8f5700',
  danger: '#bd2626',
  radius: '10px',
  space: '4px',
  font: 'system-ui, sans-serif',
  textSize: '14px',
}

/** What differs in dark mode, with the default accent. */
export const darkColors = {
  background: '#0f1417',
  surface: '#192024',
  border: '#2d373d',
  controlBorder: '#71808a',
  text: '#e7ecef',
  mutedText: '#a3b0b9',
  accent: '#59a5a1',
  onAccent: '#111111',
  accentText: '#59a5a1',
  accentSoft: '#172e31',
  good: '#5fd088',
  warning: '#f0b54d',
  danger: '#ff8f87',
}

/** A value for every token. */
export type Tokens = Record<keyof typeof defaultTokens, string>

export const variableName = (token: string): string => `--rc-${token.replace(/[A-Z]/g, '-$&').toLowerCase()}`
