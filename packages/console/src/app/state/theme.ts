import { save } from './storage'

/** `light`, `dark`, or nothing to follow the system. */
export function setTheme(theme: string): void {
  document.documentElement.dataset.theme = theme
  save('localStorage', 'theme', theme)
}
