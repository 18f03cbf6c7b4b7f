import type { Tone } from '@router/console-kit'
import { atom } from 'nanostores'

export const toast = atom<{ text: string; tone: Tone } | undefined>(undefined)

export function showToast(text: string, tone: Tone = 'good'): void {
  const shown = { text, tone }
  toast.set(shown)
  setTimeout(() => toast.get() === shown && toast.set(undefined), tone === 'good' ? 2500 : 8000)
}
