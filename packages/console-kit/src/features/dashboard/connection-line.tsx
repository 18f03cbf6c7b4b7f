import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useResource } from '../../hooks/use-resource'
import { MAY_HAVE_ANY_LAYOUT } from '../../host/abilities'
import { HAS_TUNNEL_LINES } from '../../host/brand-options'
import { useHost } from '../../host/host'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { systemInfo, systemStatus } from '../../model/system'
import { Badge } from '../../ui/badge'
import { Card } from '../../ui/card'
import { Icon } from '../../ui/icon'
import { GLOBE, ROUTER, TERMINAL } from '../../ui/icons'
import { Note } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { SignalBars } from '../signal/signal-bars'
import * as styles from './connection-line.css'
import { messages } from './messages/en'
import { useUplink } from './uplink'
import { useFollowUplink } from './use-follow-uplink'

function HostsPart(): ReactNode {
  const { BelowConnection } = useHost()
  return BelowConnection && <BelowConnection />
}

/** Am I online? If not, why, and where is that mended? */
export function ConnectionLine(): ReactNode {
  useFollowUplink()
  const { kind, online, modems, wanAddress, isAccessPoint, isUnplugged } = useUplink()
  const t = useMessages(messages)
  const label = useMessages(labels)
  const info = useResource(systemInfo).value
  const status = useResource(systemStatus).value
  const modem = modems.find(({ link }) => link?.address) ?? modems.find(({ simNumber }) => simNumber) ?? modems[0]

  const node = (path: string, title: string, details: ReactNode, cut?: boolean) => (
    <li className={styles.node} data-state={cut ? 'cut' : undefined}>
      <span className={styles.symbol}>
        <Icon path={path} />
      </span>
      <b>{title}</b>
      {details}
    </li>
  )

  function whyOffline() {
    const hasAddress = (wanAddress && !isUnplugged) || modem?.link?.address
    if (hasAddress) return t.noRoute()
    // A modem that does not even give its IMEI has told nothing.
    if (!modem?.imei) return isUnplugged ? '' : t.noAddress()
    if (!modem.simNumber && !modem.operator) return t.noSim()
    return !modem.signal ? t.noSignal() : t.noAddress()
  }
  const otherUplink = kind === 'repeater' ? t.repeater() : kind

  return (
    <Card>
      <ol className={styles.line}>
        {node(
          GLOBE,
          t.internet(),
          online === null ? (
            <Badge>{label.unknown()}</Badge>
          ) : (
            kind && (
              <>
                <Badge tone={online ? 'good' : 'danger'}>{online ? t.online() : t.offline()}</Badge>
                {kind === 'cellular' ? (
                  <Note>
                    {[modem?.operator, modem?.technology ?? t.cellular()].filter(Boolean).join(' · ')}
                    {'\u2002'}
                    {modem && <SignalBars dbm={modem.signal} />}
                  </Note>
                ) : (
                  online && <Note>{kind === 'ethernet' ? t.cable() : otherUplink}</Note>
                )}
              </>
            )
          ),
          !online,
        )}
        {node(ROUTER, MAY_HAVE_ANY_LAYOUT && isAccessPoint ? t.accessPoint() : t.router(), <Note>{info?.model}</Note>)}
        {node(
          TERMINAL,
          t.terminals(),
          <>
            <Note>{status?.terminalCount}</Note>
            <ScreenLink to="/network/terminal">{label.details()}</ScreenLink>
          </>,
        )}
      </ol>
      {HAS_TUNNEL_LINES ? <HostsPart /> : null}
      {online === false && (
        <Notice
          tone="warning"
          action={
            <ScreenLink to={modem && !wanAddress ? '/network/net_type' : '/network/wan'}>{t.settings()}</ScreenLink>
          }
        >
          {isUnplugged && t.noCable()} {whyOffline()}
        </Notice>
      )}
    </Card>
  )
}
