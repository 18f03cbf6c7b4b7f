import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Loaded } from '../../../forms/loaded'
import { useCommitEffect } from '../../../forms/use-commit-effect'
import type { FormState } from '../../../forms/use-form'
import { useHost } from '../../../host/host'
import { useMessages } from '../../../i18n/use-messages'
import { Button } from '../../../ui/button'
import { Card } from '../../../ui/card'
import { classNames, type StyleProps } from '../../../ui/class-names'
import { Inline, Note, Stack } from '../../../ui/layout'
import { stack } from '../../../ui/layout.css'
import { messages as homeMessages } from '../../dashboard/messages/en'
import { messages } from '../messages/en'
import { NewPasswordFields } from '../new-password'
import * as styles from '../setup.css'
import { InternetStep } from './internet-step'
import { propose } from './proposals'
import { Summary } from './summary'
import { type Plan, usePlan } from './use-plan'
import { PlaceStep, WifiStep } from './wifi-steps'

/** What `SetupGuide` takes. */
export interface SetupGuideProps extends StyleProps {
  /** Called when the guide is finished or skipped. */
  onEnd(): void
}

interface Step {
  title: string
  description?: string
  /** Those that must be valid before going on. A step without any is left out. */
  forms: (Pick<FormState<unknown>, 'value' | 'reveal'> | undefined)[]
  content: ReactNode
}

function useSteps(plan: Plan): Step[] {
  const t = useMessages(messages)
  const home = useMessages(homeMessages)
  const { password, wan, cellular, time, bands } = plan
  return [
    {
      title: t.routerPassword(),
      description: t.factoryPassword(),
      forms: [password],
      content: password && <NewPasswordFields form={password} />,
    },
    { title: home.internet(), forms: [wan, cellular], content: <InternetStep {...plan} /> },
    { title: t.wifi(), description: t.wifiText(), forms: bands, content: <WifiStep {...plan} /> },
    { title: t.place(), description: t.placeText(), forms: [time, ...bands], content: <PlaceStep {...plan} /> },
  ].filter(({ forms }) => forms.some(Boolean))
}

function Steps({ plan, className, onEnd }: SetupGuideProps & { plan: Plan }): ReactNode {
  const t = useMessages(messages)
  const { onDirtyChange } = useHost()
  const steps = useSteps(plan)
  // Counted from the end, because the first step goes once the password is saved.
  const [stepsLeft, setStepsLeft] = useState(steps.length)
  const [refusals, setRefusals] = useState(0)
  const form = useRef<HTMLFormElement>(null)
  const index = Math.max(0, steps.length - stepsLeft)
  const step = steps[index]
  const back = () => setStepsLeft(stepsLeft + 1)

  // biome-ignore lint/correctness/useExhaustiveDependencies: the proposals are made once
  useEffect(() => propose(plan), [])

  // The proposals alone are nothing to lose.
  const hasTyping = index > 0 && [plan.password, plan.wan, plan.cellular, ...plan.bands].some((part) => part?.dirty)
  useEffect(() => {
    onDirtyChange?.('setup', hasTyping)
    return () => onDirtyChange?.('setup', false)
  }, [onDirtyChange, hasTyping])

  useCommitEffect(() => {
    const find = (selector: string) => form.current?.querySelector<HTMLElement>(selector)
    const control = find('[aria-invalid=true]') ?? find(':is(input, select, [type=submit]):enabled')
    control?.focus()
    // Typing then replaces a proposal.
    if (control instanceof HTMLInputElement) control.select()
  }, [stepsLeft, refusals])

  if (!step) return <Summary plan={plan} className={className} onBack={back} onEnd={onEnd} />

  function next(event: { preventDefault(): void }) {
    event.preventDefault()
    const faulty = step?.forms.filter((part) => part && !part.value) ?? []
    for (const part of faulty) part?.reveal()
    if (faulty.length) setRefusals(refusals + 1)
    else setStepsLeft(steps.length - index - 1)
  }

  return (
    <Stack className={className}>
      <Note>
        {t.guide()} · {t.step({ number: index + 1, count: steps.length })}
      </Note>
      <Card title={step.title} description={step.description}>
        <form key={step.title} ref={form} className={stack} aria-label={t.guide()} noValidate onSubmit={next}>
          {step.content}
          <Inline>
            <Button type="submit" tone="primary">
              {t.next()}
            </Button>
            {index > 0 && <Button onClick={back}>{t.back()}</Button>}
            <Button tone="quiet" onClick={onEnd}>
              {t.skip()}
            </Button>
          </Inline>
        </form>
      </Card>
    </Stack>
  )
}

/**
 * Asks for the password, the internet, the WiFi and the place, and then saves them all.
 *
 * @example
 * <SetupGuide onEnd={() => navigate('/')} />
 */
export function SetupGuide({ className, onEnd }: SetupGuideProps): ReactNode {
  const plan = usePlan()
  return (
    <Loaded state={plan.awaited ?? { value: true }}>
      {() => <Steps plan={plan} className={classNames(styles.narrow, className)} onEnd={onEnd} />}
    </Loaded>
  )
}
