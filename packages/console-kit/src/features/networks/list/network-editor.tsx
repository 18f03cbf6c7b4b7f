import type { ReactNode } from 'react'
import { ChoiceField } from '../../../forms/fields/choice-field'
import { SwitchField } from '../../../forms/fields/switch-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import type { FormState } from '../../../forms/use-form'
import { useMessages } from '../../../i18n/use-messages'
import { changesAccess } from '../../../model/wifi-security'
import { Facts } from '../../../ui/facts'
import { Notice } from '../../../ui/notice'
import { messages as wifi } from '../../wifi/messages/en'
import { NetworkFields } from '../../wifi/network-fields'
import { messages } from '../messages/en'
import { usesSixGigahertz, type WifiNetwork, type WifiPurpose } from '../model'
import { useWords } from '../use-words'
import { bandsDiffer } from './bands-differ'

interface Props {
  form: FormState<WifiNetwork>
}

function PurposeField({ form }: Props): ReactNode {
  const t = useMessages(messages)
  const { purposes } = useWords()
  const field = form.field('purpose')
  const offered = (field.limits?.choices ?? []) as WifiPurpose[]
  const hints = { home: t.homeHint(), guest: t.guestHint(), smartHome: t.smartHomeHint(), other: '' }

  function choose(purpose: WifiPurpose) {
    // Most such devices know nothing newer.
    const suitsDevices = purpose === 'smartHome' && form.field('bands').limits?.choices?.includes('2.4g')
    form.set(suitsDevices ? { purpose, bands: ['2.4g'], encryption: 'wpa2' } : { purpose })
  }

  return (
    <ChoiceField
      {...field}
      onChange={choose}
      label={t.purpose()}
      options={offered.map((purpose) => [purpose, purposes[purpose]])}
      hint={offered.length > 1 ? hints[field.value ?? 'home'] : t.accessPointHint()}
    />
  )
}

/** The save may cut this browser off, so the new name and password stand here while it waits. */
function RejoinNotice({ form: { value, stored, status, error } }: Props): ReactNode {
  const words = useMessages(wifi)
  const label = useMessages(labels)
  const mayHaveChanged = status === 'running' || error?.kind === 'interrupted'
  if (!mayHaveChanged || !value?.enabled || !stored?.enabled || !changesAccess(value, stored)) return null
  return (
    <Notice tone="warning">
      {words.rejoin()}
      <Facts
        items={[
          [words.ssid(), value.ssid],
          [label.password(), value.password],
        ]}
      />
    </Notice>
  )
}

/** The fields of the dialog that adds and edits a network. */
export function NetworkEditor({ form }: Props): ReactNode {
  const t = useMessages(messages)
  const words = useMessages(wifi)
  const { bandName } = useWords()
  const bands = form.field('bands')
  const { encryption } = form.draft
  const sixDiffers = usesSixGigahertz(form.draft) && encryption !== 'wpa3' && encryption !== 'none'
  return (
    <>
      {!form.stored && <PurposeField form={form} />}
      {form.stored && bandsDiffer(form.stored) && <Notice>{t.differsHint()}</Notice>}
      <NetworkFields form={form} />
      <ChoiceField
        {...bands}
        label={t.bands()}
        options={(bands.limits?.choices ?? []).map((band) => [band, bandName(`${band}`)])}
        hint={sixDiffers && t.sixHint()}
        explain={{ noBand: t.noBand(), needsWpa3: t.needsWpa3() }}
      />
      <SwitchField {...form.field('hidden')} label={words.hidden()} />
      <RejoinNotice form={form} />
    </>
  )
}
