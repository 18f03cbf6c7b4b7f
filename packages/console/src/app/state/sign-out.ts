import { device } from './device'
import { clearDrafts } from './drafts'
import { redirect } from './hash-location'

const otherTabs = new BroadcastChannel('sign-out')

/** Clears this tab. With a change pending, the device waits for its end first. */
function leave(): Promise<boolean> {
  const stop = device.session.listen(() => {
    stop()
    clearDrafts()
    redirect('/login')
  })
  device.dismissOperation()
  return device.signOut()
}

otherTabs.onmessage = () => device.session.get() !== 'signed-out' && leave()

/** Signs out in every tab, and says whether the router has ended the sign-in. */
export function signOut(): Promise<boolean> {
  otherTabs.postMessage(null)
  return leave()
}
