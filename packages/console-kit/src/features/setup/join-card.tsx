import { type ReactNode, useRef } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useMessages } from '../../i18n/use-messages'
import { type WifiCredentials, wifiQrPayload } from '../../model/wifi-security'
import { Button } from '../../ui/button'
import { Inline } from '../../ui/layout'
import { QrCode } from '../../ui/qr-code'
import { messages as wifiMessages } from '../wifi/messages/en'
import { messages } from './messages/en'
import * as styles from './setup.css'

interface JoinCardProps {
  network: Partial<WifiCredentials & { hidden: boolean }>
  /** A last line. */
  children?: ReactNode
}

/** All that it takes to join a network, on a card that can be printed by itself. */
export function JoinCard({ network, children }: JoinCardProps): ReactNode {
  const t = useMessages(messages)
  const wifi = useMessages(wifiMessages)
  const label = useMessages(labels)
  const card = useRef<HTMLElement>(null)
  const payload = wifiQrPayload(network)

  function printCard() {
    const mark = (isOn: boolean) => card.current?.toggleAttribute('data-printing', isOn)
    mark(true)
    addEventListener('afterprint', () => mark(false), { once: true })
    print()
  }

  return (
    <>
      <figure ref={card} className={styles.joinCard}>
        {payload && <QrCode text={payload} label={wifi.scanToJoin()} />}
        {t.wifiName()}
        <b className={styles.secret}>{network.ssid}</b>
        {network.encryption !== 'none' && network.password && (
          <>
            {label.password()}
            <b className={styles.secret}>{network.password}</b>
          </>
        )}
        {children}
      </figure>
      <Inline>
        <Button onClick={printCard}>{t.print()}</Button>
      </Inline>
    </>
  )
}
