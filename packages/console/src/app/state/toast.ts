import type { DeviceError, Tone } from '@router/console-kit'
import { atom } from 'nanostores'

export const toast = atom<{ message: string | DeviceError; tone: Tone } | undefined>(undefined)

export function showToast(message: string | DeviceError, tone: Tone = 'good'): void {
  const shown = { message, tone }
  toast.set(shown)
  setTimeout(() => toast.get() === shown && toast.set(undefined), tone === 'good' ? 2500 : 8000)
}
