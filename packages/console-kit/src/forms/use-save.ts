import { useRef } from 'react'
import type { Snapshot } from '../device/backend'
import { isLostReply, toDeviceError } from '../device/device-error'
import type { CallOptions } from '../device/link'
import { useDevice } from '../hooks/use-device'
import type { Settings } from '../model/resource'
import type { Draft } from '../model/schema'
import type { FormViewProps } from './use-form'
import { useListsSeen } from './use-lists-seen'

interface Saving<Value> extends Pick<FormViewProps, 'onDirtyChange'> {
  onSave(changes: Partial<Value>, options?: CallOptions): Promise<Partial<Value>>
}

/**
 * Saves a form against what the router held when the typing began. A draft hides the values that arrive later, so
 * against those it would silently undo a change from another browser tab.
 */
export function useSave<Value, Related>(
  settings: Settings<Value, Related>,
  shown: Partial<Snapshot<Partial<Value>>>,
  options?: FormViewProps,
): Saving<Value> {
  const device = useDevice()
  const beforeTyping = useRef<typeof shown | undefined>(undefined)
  const lists = useListsSeen(settings, shown.value)
  return {
    onDirtyChange(dirty) {
      beforeTyping.current = dirty ? shown : undefined
      lists.onDirtyChange(dirty)
      options?.onDirtyChange?.(dirty)
    },
    async onSave(changes, call) {
      const seen = beforeTyping.current ?? shown
      // Once the router has had its say, the user knows of the other change.
      beforeTyping.current = undefined
      try {
        const value: Partial<Value> = { ...seen.value, ...lists.get() }
        const saved = await device.update(settings, changes as Draft<Value>, { ...call, seen: { ...seen, value } })
        // What was typed during the save builds on what was sent.
        if (lists.get()) lists.set({ ...value, ...changes })
        return saved
      } catch (error) {
        if (isLostReply(toDeviceError(error))) beforeTyping.current = seen
        throw error
      }
    },
  }
}
