import type { ReactNode } from 'react'
import { Form } from '../../forms/form'
import { useForm } from '../../forms/use-form'
import { useDevice } from '../../hooks/use-device'
import { HAS_STATION } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import type { WifiBand } from '../../model/interfaces'
import { filterFields } from '../../model/schema'
import { Dialog } from '../../ui/dialog'
import { Note } from '../../ui/layout'
import { messages as rollback } from '../rollback/messages/en'
import type { NearbyNetwork } from '../survey/model'
import { NetworkFields } from '../wifi/network-fields'
import { messages } from './messages/en'
import { type WifiRepeater, wifiRepeater } from './model'
import { OwnWifiNotice } from './own-wifi-notice'

interface JoinDialogProps {
  network: NearbyNetwork & { band: WifiBand }
  /** Says which fields the router has. */
  stored: Partial<WifiRepeater>
  onClose(): void
}

/** Asks for a network's password, and for its name if that is hidden. */
export function JoinDialog({ network, stored, onClose }: JoinDialogProps): ReactNode {
  const t = useMessages(messages)
  const causes = useMessages(rollback)
  const device = useDevice()
  const { band, ssid = '', bssid = '', channel = 0, encryption = 'wpa2' } = network
  const blank = { enabled: true, band, ssid, bssid, channel, encryption, password: '' }
  const form = useForm({
    // As a blank and not as a stored value, so that the empty password counts as a fault.
    schema: { ...wifiRepeater, blank },
    omitted: Object.keys(blank).filter((name) => !(name in stored)),
    fields: ssid ? { ssid: 'locked' } : undefined,
    draftKey: false,
    onSubmit: (uplink: WifiRepeater, _, options) =>
      device.update(
        wifiRepeater,
        filterFields(uplink, (name) => name in stored),
        options,
      ),
  })
  const cancel = () => form.status !== 'running' && onClose()
  return (
    <Dialog title={t.join()} onClose={cancel}>
      <Form
        form={form}
        submitLabel={t.join()}
        success={false}
        failure={HAS_STATION ? ({ code }) => (code === 'repeater' ? causes.notJoined() : undefined) : undefined}
        onCancel={cancel}
        onDone={onClose}
      >
        <NetworkFields form={form} />
        {HAS_STATION ? (
          <>
            <Note>{t.joinWarning()}</Note>
            <OwnWifiNotice />
          </>
        ) : (
          <Note>{t.joinWarning()}</Note>
        )}
      </Form>
    </Dialog>
  )
}
