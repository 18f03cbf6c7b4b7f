import { type ReactNode, useState } from 'react'
import { ActionResult } from '../../forms/action-result'
import { messages as labels } from '../../forms/labels/messages/en'
import { messages as ruleMessages } from '../../forms/rules/messages/en'
import { messages as warningMessages } from '../../forms/warnings/messages/en'
import { useAction } from '../../hooks/use-action'
import { useAccess } from '../../hooks/use-can'
import { useDevice } from '../../hooks/use-device'
import { type Guarded, mayChange } from '../../host/access'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes } from '../../model/format'
import type { Row } from '../../model/resource'
import { weekdayNames } from '../../model/schedule'
import { Button } from '../../ui/button'
import { Dialog } from '../../ui/dialog'
import { Facts } from '../../ui/facts'
import { Inline, Note } from '../../ui/layout'
import { muted } from '../../ui/layout.css'
import { messages as uiMessages } from '../../ui/messages/en'
import { useUplink } from '../dashboard/uplink'
import { staticLeases } from '../dhcp/model'
import { type ParentalRule, parentalRules } from '../parental/model'
import { portForwards } from '../port-forwards/model'
import { PrivateUplinkWarning } from '../private-uplink/private-uplink-warning'
import { qosRules } from '../qos/model'
import { DeviceState } from './device-state'
import * as styles from './devices.css'
import { isPrivateMac } from './household'
import type { JobProps } from './job-form'
import { reserve, stopForwarding } from './jobs'
import { messages } from './messages/en'
import { deviceNames } from './model'
import { PauseButtons } from './pause-buttons'
import { ReachForm } from './reach-form'
import { BedtimeForm, LimitForm, NameForm } from './rule-forms'
import { formatSpeed } from './words'

interface OpenJob {
  title: string
  Job(props: JobProps & { row?: Row<ParentalRule> }): ReactNode
  row?: Row<ParentalRule>
}

type Offer = readonly [label: string, onClick: () => unknown] | false | undefined

/** One device: its pause, and a line for each rule that it can have. A form takes the place of all that. */
export function DeviceDialog({ onClose, ...props }: Omit<JobProps, 'onDone'> & { onClose(): void }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const rules = useMessages(ruleMessages)
  const ui = useMessages(uiMessages)
  const warnings = useMessages(warningMessages)
  const locale = useLocale()
  const router = useDevice()
  const access = useAccess()
  const outside = useUplink().address ?? label.unknown()
  const [job, setJob] = useState<OpenJob>()
  const action = useAction((task: () => unknown) => task())
  const { terminal, household } = props
  const { mac, address, name, reservation, bedtimes, limit, forwards } = terminal
  const usedBytes = household.usedBytes?.[mac]

  const line = (resource: Guarded, title: string, value: string | undefined, offer: Offer, key = title) => (
    <div key={key} className={styles.line}>
      <span className={styles.text}>
        {title} <span className={muted}>{value}</span>
      </span>
      {offer && mayChange(access, resource) && (
        <Button aria-label={`${offer[0]}: ${title}`} busy={action.status === 'running'} onClick={offer[1]}>
          {offer[0]}
        </Button>
      )}
    </div>
  )
  const formLine = (resource: Guarded, opens: OpenJob, value: string | undefined) =>
    line(resource, opens.title, value, [value ? rules.edit() : t.set(), () => setJob(opens)], opens.row?.id)
  const unlessOff = (text: string, isOff?: boolean) => (isOff ? `${text} (${warnings.notInForce()})` : text)

  function bedtimeOf({ startTime, endTime, weekdays = [], enabled }: Row<ParentalRule>): string {
    const days = weekdayNames(locale).flatMap(([day, name]) => (weekdays.includes(day) ? name : []))
    const when = days.length === 7 ? t.everyDay() : days.join(', ')
    return unlessOff(`${startTime}–${endTime}, ${when}`, enabled === false || household.bedtimesAreOff)
  }

  function addressLine() {
    if (!reservation?.address)
      return line(staticLeases, t.fixedAddress(), '', [t.set(), () => action.run(() => reserve(router, terminal))])
    // Its limit and its forwards would pass on to whichever terminal gets the address next.
    const isFree = !reservation.readOnly && limit?.target !== address && !forwards.length
    const release = () => action.run(() => router.remove(staticLeases, reservation))
    return line(staticLeases, t.fixedAddress(), address, isFree && [rules.remove(), release])
  }

  const speeds =
    limit &&
    `↓\u00a0${formatSpeed(limit.downloadKilobytesPerSecond, locale)} ↑\u00a0${formatSpeed(limit.uploadKilobytesPerSecond, locale)}`
  const addresses = forwards.map(({ externalPort }) => `${outside}:${externalPort || '*'}`).join(', ')
  const reach: Offer = forwards.some(({ readOnly }) => !readOnly)
    ? [t.stop(), () => action.run(() => stopForwarding(router, terminal))]
    : [t.makeReachable(), () => setJob({ title: t.reachable(), Job: ReachForm })]

  if (job) {
    const back = () => setJob(undefined)
    // The key opens it anew, which puts the focus on its first field.
    return (
      <Dialog key="job" title={`${terminal.label}: ${job.title}`} onClose={back}>
        <job.Job {...props} row={job.row} onDone={back} />
      </Dialog>
    )
  }
  return (
    <Dialog title={terminal.label} onClose={onClose}>
      <div role="status">
        <DeviceState terminal={terminal} />
      </div>
      <PauseButtons {...props} />
      <div>
        {household.names && formLine(deviceNames, { title: t.name(), Job: NameForm }, name?.name)}
        {household.bedtimes &&
          (bedtimes.length ? bedtimes : [undefined]).map((row) =>
            formLine(parentalRules, { title: t.bedtime(), Job: BedtimeForm, row }, row && bedtimeOf(row)),
          )}
        {address && household.reservations && (
          <>
            {household.limits &&
              formLine(
                qosRules,
                { title: t.limit(), Job: LimitForm },
                speeds && unlessOff(speeds, household.limitsAreOff),
              )}
            {addressLine()}
            {household.forwards && line(portForwards, t.reachable(), addresses, reach)}
          </>
        )}
      </div>
      <ActionResult action={action} success={false} />
      {addresses && <PrivateUplinkWarning />}
      <Facts
        items={[
          [t.dataUsed(), usedBytes !== undefined && formatBytes(usedBytes, locale)],
          [label.ip(), address],
          [label.mac(), mac],
        ]}
      />
      {isPrivateMac(mac) && <Note>{t.privateMac()}</Note>}
      <Inline>
        <Button onClick={onClose}>{ui.close()}</Button>
      </Inline>
    </Dialog>
  )
}
