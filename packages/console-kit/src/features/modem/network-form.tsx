import type { ReactNode } from 'react'
import { ActionButton } from '../../forms/action-button'
import { messages as errors } from '../../forms/errors/messages/en'
import { ChoiceField } from '../../forms/fields/choice-field'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useForm } from '../../forms/use-form'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import type { Schema } from '../../model/schema'
import { messages as ui } from '../../ui/messages/en'
import { Notice } from '../../ui/notice'
import { messages as dashboard } from '../dashboard/messages/en'
import { messages } from './messages/en'
import { type ModemDetails, type ModemNetwork, scanOperators, setModemNetwork } from './model'
import { TrialNotice } from './trial-notice'
import { useRefusal } from './use-refusal'

const bandName = (band: string) => band.replace('eutran-', 'B').replace('ngran-', 'n').replace('utran-', '3G B')

export function NetworkForm({ modem }: { modem: ModemDetails }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const home = useMessages(dashboard)
  const common = useMessages(ui)
  const error = useMessages(errors)
  const device = useDevice()
  const failure = useRefusal()
  const { id, trial, scan, networkChoices: choices, operators = [] } = modem
  const form = useForm({
    schema: setModemNetwork as Schema<ModemNetwork>,
    value: modem.network,
    choices,
    draftKey: `${setModemNetwork.id}.${id}`,
    onSubmit: (_, changes, call) => device.run(setModemNetwork, { ...changes, modem: id }, call),
  })
  const auto = ['auto', label.auto()] as const
  const types = ['5g', '4g', '3g'].map((type) => [type, type.toUpperCase()] as const)

  return (
    <SettingsForm
      form={form}
      title={t.network()}
      description={t.networkHint()}
      success={trial === 'kept' && undefined}
      failure={failure}
      confirm={({ allowRoaming }, stored) =>
        modem.isRoaming && stored.allowRoaming && !allowRoaming && { action: common.save(), text: t.roamingWarning() }
      }
    >
      <SelectField {...form.field('networkType')} label={t.networkType()} options={[auto, ...types]} />
      <SwitchField {...form.field('allowRoaming')} label={t.allowRoaming()} />
      <SelectField
        {...form.field('ipType')}
        label={t.ipType()}
        options={[auto, ['ipv4', 'IPv4'], ['ipv6', 'IPv6'], ['ipv4v6', 'IPv4 + IPv6']]}
      />
      <SelectField
        {...form.field('operatorCode')}
        label={home.operator()}
        options={[auto, ...operators.map(([code, name]) => [code, `${name} (${code})`] as const)]}
      />
      <ActionButton
        resource={scanOperators}
        disabled={scan === 'running'}
        confirm={{ action: t.scan(), text: t.interrupts() }}
        success={false}
        run={() => device.run(scanOperators, { modem: id })}
      >
        {scan === 'running' ? common.wait() : t.scan()}
      </ActionButton>
      {scan === 'failed' && <Notice tone="warning">{`${t.scan()}: ${error.failed()}`}</Notice>}
      <ChoiceField
        {...form.field('bands')}
        label={t.bands()}
        hint={t.bandsHint()}
        options={choices?.bands?.map((band) => [band, bandName(`${band}`)]) ?? []}
      />
      {!modem.isSlotTrial && <TrialNotice modem={modem} />}
    </SettingsForm>
  )
}
