import { type ReactNode, useState } from 'react'
import { ActionResult } from '../../../forms/action-result'
import { labelOf } from '../../../forms/fields/select-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import type { FormState } from '../../../forms/use-form'
import { useLocale } from '../../../i18n/language'
import { useMessages } from '../../../i18n/use-messages'
import { formatCountry } from '../../../model/format'
import { changesAccess } from '../../../model/wifi-security'
import { Badge } from '../../../ui/badge'
import { Button } from '../../../ui/button'
import { Card } from '../../../ui/card'
import { Facts } from '../../../ui/facts'
import { Inline } from '../../../ui/layout'
import { messages as uiMessages } from '../../../ui/messages/en'
import { Notice } from '../../../ui/notice'
import { messages as homeMessages } from '../../dashboard/messages/en'
import { messages as timeMessages } from '../../time/messages/en'
import { messages as wifiMessages } from '../../wifi/messages/en'
import type { Wifi } from '../../wifi/model'
import { JoinCard } from '../join-card'
import { messages } from '../messages/en'
import { InternetTest } from './internet-test'
import type { Plan } from './use-plan'
import { useZones } from './wifi-steps'

/** One save of the plan. */
interface Job {
  name: string
  form?: Pick<FormState<unknown>, 'dirty' | 'submit' | 'status' | 'progress' | 'error'>
  /** What it will be. */
  text?: string
}

/** In the order of saving: WiFi comes last, as it may cut the browser off. */
function useJobs({ password, wan, cellular, time, bands }: Plan): Job[] {
  const t = useMessages(messages)
  const home = useMessages(homeMessages)
  const timeWords = useMessages(timeMessages)
  const label = useMessages(labels)
  const locale = useLocale()
  const zones = useZones()
  return [
    { name: t.routerPassword(), form: password, text: '••••••' },
    { name: home.cable(), form: wan, text: `${wan?.draft.protocol}`.toUpperCase() },
    { name: 'SIM', form: cellular, text: `APN: ${cellular?.draft.apn || label.auto()}` },
    { name: timeWords.zone(), form: time, text: labelOf(zones, time?.draft.timeZone) },
    ...bands.map((band) => ({
      name: home.wifi({ band: band.gigahertz.toLocaleString(locale) }),
      form: band,
      text: [band.draft.ssid, formatCountry(band.draft.country ?? '', locale)].filter(Boolean).join(' · '),
    })),
  ]
}

interface SummaryProps {
  plan: Plan
  className?: string
  onBack(): void
  onEnd(): void
}

/** What will be saved, then what has been. After a stop, the same button saves the rest. */
export function Summary({ plan, className, onBack, onEnd }: SummaryProps): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const wifi = useMessages(wifiMessages)
  const jobs = useJobs(plan)
  const [saved, setSaved] = useState<readonly string[]>([])
  const [stage, setStage] = useState<'planned' | 'running' | 'stopped' | 'finished'>('planned')
  // Kept from before the save, as a router may not give its password back.
  const [network] = useState(
    plan.bands.find(({ draft }) => draft.enabled !== false)?.draft as Partial<Wifi> | undefined,
  )
  const isOpen = ({ name, form }: Job) => form?.dirty && !saved.includes(name)
  const current = jobs.find(({ form }) => form?.status === 'running') ?? jobs.find(isOpen)
  const cutsOff = plan.bands.some(({ draft, stored = {} }) => stored.enabled !== false && changesAccess(draft, stored))
  const isWifiUnderWay = plan.bands.some(({ status }) => status !== 'idle')

  async function apply() {
    setStage('running')
    for (const { name, form } of jobs.filter(isOpen)) {
      if (!(await form?.submit())) return setStage('stopped')
      setSaved((names) => [...names, name])
    }
    setStage('finished')
  }

  function stateOf(job: Job): ReactNode {
    if (saved.includes(job.name)) return <Badge tone="good">{t.saved()}</Badge>
    return isOpen(job) && job.text
  }

  const isFinished = stage === 'finished'
  return (
    <Card title={isFinished ? t.ready() : t.summary()} className={className}>
      <Facts
        items={[
          ...jobs.map((job) => [job.name, stateOf(job)] as const),
          [t.wifiPassword(), !isFinished && network?.password],
        ]}
      />
      {isFinished && <InternetTest />}
      {cutsOff && <Notice tone="warning">{wifi.rejoinWarning()}</Notice>}
      {stage === 'stopped' && <Notice tone="warning">{t.stopped({ name: `${current?.name}` })}</Notice>}
      {stage !== 'planned' && current?.form && <ActionResult action={current.form} success={false} />}
      {network && (isFinished || isWifiUnderWay) && <JoinCard network={network} />}
      <Inline>
        <Button tone="primary" autoFocus busy={stage === 'running'} onClick={isFinished ? onEnd : apply}>
          {{ planned: t.apply(), running: t.apply(), stopped: ui.retry(), finished: t.finish() }[stage]}
        </Button>
        <Button busy={stage === 'running'} onClick={onBack}>
          {t.back()}
        </Button>
      </Inline>
    </Card>
  )
}
