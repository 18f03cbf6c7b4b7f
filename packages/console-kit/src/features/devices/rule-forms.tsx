import type { ReactNode } from 'react'
import { TimeField, WeekdaysField } from '../../forms/fields/schedule-fields'
import { SelectField } from '../../forms/fields/select-field'
import { TextField } from '../../forms/fields/text-field'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import type { Row } from '../../model/resource'
import type { Schema } from '../../model/schema'
import { messages as parentalMessages } from '../parental/messages/en'
import { type ParentalRule, parentalRules, parentalSwitch, runsOvernight } from '../parental/model'
import { messages as qosMessages } from '../qos/messages/en'
import { natAcceleration, qosRules, qosSwitch } from '../qos/model'
import { RouterClock } from '../setup/times/router-clock'
import { JobForm, type JobProps } from './job-form'
import { reserve, saveRow, setSwitch } from './jobs'
import { messages } from './messages/en'
import { deviceNames } from './model'
import { formatSpeed, toKilobytes } from './words'

/** A QoS rule whose speeds are never empty. */
type Speeds = { target: string; downloadKilobytesPerSecond: number; uploadKilobytesPerSecond: number }

const MEGABITS = [1, 2, 5, 10, 25, 50, 100]

/** An empty name brings the host name back. */
export function NameForm({ terminal: { mac, name: row, hostName }, onDone }: JobProps): ReactNode {
  const t = useMessages(messages)
  const router = useDevice()
  return (
    <JobForm
      schema={deviceNames}
      start={{ mac, name: row?.name ?? '' }}
      onSave={(value) =>
        value.name ? saveRow(router, deviceNames, row, value) : row && router.remove(deviceNames, row)
      }
      onDone={onDone}
    >
      {(form) => <TextField {...form.field('name')} label={t.name()} placeholder={hostName} />}
    </JobForm>
  )
}

export function BedtimeForm({ terminal, household, row, onDone }: JobProps & { row?: Row<ParentalRule> }): ReactNode {
  const t = useMessages(messages)
  const parental = useMessages(parentalMessages)
  const router = useDevice()
  const { bedtimes, bedtimesAreOff } = household
  const { startTime, endTime, weekdays } = row ?? parentalRules.blank
  return (
    <JobForm
      schema={parentalRules}
      start={{ enabled: true, mac: terminal.mac, startTime, endTime, weekdays }}
      consequence={bedtimesAreOff && bedtimes?.some(({ id, enabled }) => enabled && id !== row?.id) && t.othersToo()}
      onSave={async (rule) => {
        await setSwitch(router, parentalSwitch, true)
        await saveRow(router, parentalRules, row, rule)
      }}
      onRemove={row && (() => router.remove(parentalRules, row))}
      onDone={onDone}
    >
      {(form) => (
        <>
          <RouterClock inZone />
          <TimeField {...form.field('startTime')} label={t.offFrom()} />
          <TimeField
            {...form.field('endTime')}
            label={parental.end()}
            hint={runsOvernight(form.draft) && parental.overnight()}
            explain={{ sameTime: parental.sameTime() }}
          />
          <WeekdaysField {...form.field('weekdays')} label={parental.weekdays()} />
        </>
      )}
    </JobForm>
  )
}

export function LimitForm({ terminal, household, onDone }: JobProps): ReactNode {
  const t = useMessages(messages)
  const qos = useMessages(qosMessages)
  const locale = useLocale()
  const router = useDevice()
  const isAccelerated = useResource(natAcceleration).value?.enabled
  const { limit: row, address } = terminal
  const download = row?.downloadKilobytesPerSecond ?? toKilobytes(10)
  const upload = row?.uploadKilobytesPerSecond ?? toKilobytes(2)
  const options = [...new Set([...MEGABITS.map(toKilobytes), download, upload])]
    .sort((a, b) => a - b)
    .map((speed) => [speed, formatSpeed(speed, locale)] as const)
  const consequences = [
    row && row.target !== address && t.sharedLimit({ range: `${row.target}` }),
    isAccelerated && t.accelerationOff(),
    household.limitsAreOff && household.limits?.some(({ id }) => id !== row?.id) && t.othersToo(),
  ]
  return (
    <JobForm
      schema={qosRules as Schema<Speeds>}
      start={{ target: row?.target ?? address, downloadKilobytesPerSecond: download, uploadKilobytesPerSecond: upload }}
      consequence={consequences.filter(Boolean).join(' ')}
      onSave={async (rule) => {
        await reserve(router, terminal)
        await saveRow(router, qosRules, row, rule)
        await setSwitch(router, natAcceleration, false)
        await setSwitch(router, qosSwitch, true)
      }}
      // A limit that others share is removed in its own tab.
      onRemove={row && row.target === address && (() => router.remove(qosRules, row))}
      onDone={onDone}
    >
      {(form) => (
        <>
          <SelectField {...form.field('downloadKilobytesPerSecond')} label={qos.download()} options={options} />
          <SelectField {...form.field('uploadKilobytesPerSecond')} label={qos.upload()} options={options} />
        </>
      )}
    </JobForm>
  )
}
