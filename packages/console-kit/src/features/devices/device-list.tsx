import { type ReactNode, useState } from 'react'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import { classNames, type StyleProps } from '../../ui/class-names'
import { muted } from '../../ui/layout.css'
import { SearchBox } from '../../ui/search-box'
import { terminals } from '../terminals/model'
import { DeviceDialog } from './device-dialog'
import { DeviceState } from './device-state'
import * as styles from './devices.css'
import { devicesOf, type HomeDevice } from './household'
import { messages } from './messages/en'
import { useHousehold } from './use-household'
import { formatSpeed } from './words'

const SEARCH_FROM = 10

/** Every device by name, with what is in force for it. Each opens to its pause, bedtime, limit and address. */
export function DeviceList(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const household = useHousehold()
  const devices = devicesOf(household)
  const [search, setSearch] = useState('')
  const [opened, setOpened] = useState<HomeDevice>()
  const isFound = ({ label, mac, address }: HomeDevice) =>
    `${label} ${mac} ${address ?? ''}`.toLowerCase().includes(search.trim().toLowerCase())

  function summaryOf({ address, bedtimes, limit, forwards }: HomeDevice): string {
    const bedtime = !household.bedtimesAreOff && bedtimes.find(({ enabled }) => enabled !== false)
    const rules = [
      bedtime && `${t.bedtime()} ${bedtime.startTime}`,
      limit && !household.limitsAreOff && `≤\u00a0${formatSpeed(limit.downloadKilobytesPerSecond, locale)}`,
      forwards.length && t.reachable(),
    ]
    return rules.filter(Boolean).join(' · ') || (address ?? '')
  }

  const lineOf = (terminal: HomeDevice) => (
    <button
      key={terminal.mac}
      type="button"
      className={classNames(styles.line, styles.opener)}
      onClick={() => setOpened(terminal)}
    >
      <span className={styles.text}>
        <strong>{terminal.label}</strong> <span className={muted}>{summaryOf(terminal)}</span>
      </span>{' '}
      <DeviceState terminal={terminal} />
    </button>
  )

  return (
    <Card {...props} title={t.title()} description={t.description()}>
      {(devices.length >= SEARCH_FROM || search) && <SearchBox value={search} onChange={setSearch} />}
      <Loaded state={useResource(terminals)}>
        {() => <div>{devices.some(isFound) ? devices.filter(isFound).map(lineOf) : t.none()}</div>}
      </Loaded>
      {opened && (
        <DeviceDialog
          // One that only its pause kept in the list is gone once that ends.
          terminal={devices.find(({ mac }) => mac === opened.mac) ?? { ...opened, isPaused: false, offlineSeconds: 0 }}
          household={household}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Card>
  )
}
