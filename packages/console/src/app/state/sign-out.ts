import { HAS_HELP } from '@router/console-kit/unstable'
import { changeStore } from './changes'
import { device } from './device'
import { clearDrafts } from './drafts'
import { redirect } from './hash-location'

const otherTabs = new BroadcastChannel('sign-out')

/** Clears this tab. With a save under way, the device may wait for its end first. */
function leave(onLeft?: () => void): Promise<boolean> {
  const stop = device.session.listen(() => {
    stop()
    onLeft?.()
    clearDrafts()
    if (HAS_HELP) changeStore.save(undefined)
    redirect('/login')
  })
  device.dismissOperation()
  return device.signOut()
}

otherTabs.onmessage = () => device.session.get() !== 'signed-out' && leave()

/** Signs out in every tab, and says whether the router has ended the sign-in. */
export function signOut(): Promise<boolean> {
  const tellOthers = () => otherTabs.postMessage(null)
  // The others wait for a pending change too, but would end the sign-in under a save that they cannot see yet.
  if (device.unconfirmed.get()) tellOthers()
  return leave(tellOthers)
}
