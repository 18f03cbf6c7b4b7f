import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { type WifiCredentials, wifiQrPayload } from '../../model/wifi-security'
import { muted } from '../../ui/layout.css'
import { QrCode } from '../../ui/qr-code'
import * as styles from './join-layout.css'
import { messages } from './messages/en'

interface JoinLayoutProps {
  /** What the router holds, never a draft: a code for an unsaved network would not work. */
  network?: Partial<WifiCredentials & { enabled: boolean; hidden: boolean }>
  children: ReactNode
}

/** A form, with the QR code that joins its network beside it. */
export function JoinLayout({ network, children }: JoinLayoutProps): ReactNode {
  const t = useMessages(messages)
  const payload = network && network.enabled !== false && wifiQrPayload(network)
  return (
    <div className={styles.layout}>
      <div className={styles.main}>{children}</div>
      {payload && (
        <figure className={styles.aside}>
          <QrCode text={payload} label={t.scanToJoin()} />
          <figcaption>
            <b>{network.ssid}</b>
            <div className={muted}>{t.scanToJoin()}</div>
          </figcaption>
        </figure>
      )}
    </div>
  )
}
