import { type ReactNode, useState } from 'react'
import { messages as labels } from '../../../forms/labels/messages/en'
import { useMessages } from '../../../i18n/use-messages'
import { wifiQrPayload } from '../../../model/wifi-security'
import { Button } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { Facts } from '../../../ui/facts'
import { Icon } from '../../../ui/icon'
import { Inline } from '../../../ui/layout'
import { QrCode } from '../../../ui/qr-code'
import { messages as wifi } from '../../wifi/messages/en'
import { messages } from '../messages/en'
import type { WifiNetwork } from '../model'
import * as styles from '../networks.css'

const QR_CODE = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20h.1M20 18v2h-2'

/** Shows the QR code of a network, if it is on and one code joins it on every band. */
export function JoinButton({ network }: { network: Partial<WifiNetwork> }): ReactNode {
  const t = useMessages(messages)
  const words = useMessages(wifi)
  const label = useMessages(labels)
  const [isOpen, setOpen] = useState(false)
  const payload = network.enabled && wifiQrPayload(network)
  const close = () => setOpen(false)
  if (!payload) return null
  return (
    <>
      <Button
        tone="quiet"
        title={t.qrCode()}
        aria-label={`${t.qrCode()}: ${network.ssid}`}
        onClick={() => setOpen(true)}
      >
        <Icon path={QR_CODE} />
      </Button>
      {isOpen && (
        <Dialog title={words.scanToJoin()} className={styles.joinDialog} onClose={close}>
          <div className={styles.code}>
            <QrCode text={payload} label={t.qrCode()} />
          </div>
          <Facts
            items={[
              [words.ssid(), network.ssid],
              [label.password(), network.password],
            ]}
          />
          <Inline>
            <Button onClick={close}>{t.close()}</Button>
          </Inline>
        </Dialog>
      )}
    </>
  )
}
