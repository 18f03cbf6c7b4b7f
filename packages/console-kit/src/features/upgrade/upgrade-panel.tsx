import { type ReactNode, useState } from 'react'
import type { CallOptions } from '../../device/link'
import { ActionButton } from '../../forms/action-button'
import { ChoiceField } from '../../forms/fields/choice-field'
import { HostField } from '../../forms/fields/network-fields'
import { TextField } from '../../forms/fields/text-field'
import { useForm } from '../../forms/use-form'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Facts } from '../../ui/facts'
import { Notice } from '../../ui/notice'
import { LocalUpgradeForm, useLocalUpgrade } from './local-upgrade'
import { messages } from './messages/en'
import {
  checkForUpgrade,
  type LocalUpgrade,
  onlineUpgrade,
  type RemoteUpgrade,
  remoteUpgrade,
  type UpgradeOffer,
  type UpgradeOptions,
} from './model'
import { UpgradeForm } from './upgrade-form'

/** What `UpgradePanel` takes. A part is offered if it has its handlers. Each may reject with a `DeviceError`. */
export interface UpgradePanelProps extends StyleProps {
  currentVersion?: string
  /** Report the upload through `options.onProgress`, and stop when `options.signal` aborts. */
  onLocalUpgrade?(input: LocalUpgrade, options: CallOptions): unknown
  onRemoteUpgrade?(input: RemoteUpgrade, options: CallOptions): unknown
  onCheck?(options: CallOptions): UpgradeOffer | Promise<UpgradeOffer>
  onOnlineUpgrade?(input: UpgradeOptions, options: CallOptions): unknown
}

/**
 * Firmware upgrade from a file, from a URL, or from the vendor's server.
 *
 * @example
 * <UpgradePanel currentVersion="2.4.1" onLocalUpgrade={({ file }, { signal }) => upload(file, signal)} />
 */
export function UpgradePanel(props: UpgradePanelProps): ReactNode {
  const { currentVersion, onLocalUpgrade, onRemoteUpgrade, onCheck, onOnlineUpgrade, className } = props
  const t = useMessages(messages)
  const [checked, setChecked] = useState<{ version?: string; offer?: UpgradeOffer }>()
  const [chosen, choose] = useState<string>()

  const local = useLocalUpgrade(onLocalUpgrade)
  const remote = useForm({ schema: remoteUpgrade, onSubmit: (input, _, options) => onRemoteUpgrade?.(input, options) })
  const online = useForm({ schema: onlineUpgrade, onSubmit: (input, _, options) => onOnlineUpgrade?.(input, options) })

  const parts = [
    onLocalUpgrade && (['local', t.local()] as const),
    onRemoteUpgrade && (['remote', t.remote()] as const),
    onCheck && onOnlineUpgrade && (['online', t.online()] as const),
  ].filter((entry) => !!entry)
  const part = (parts.find(([name]) => name === chosen) ?? parts[0])?.[0]
  const running = [local, remote, online].some(({ status }) => status === 'running')
  // An offer says nothing about a version that was installed after the check.
  const offer = checked?.version === currentVersion ? checked?.offer : undefined

  async function check(options: CallOptions) {
    // A check that fails must not leave the last answer standing.
    setChecked(undefined)
    setChecked({ version: currentVersion, offer: await onCheck?.(options) })
  }

  return (
    <Card title={t.title()} description={t.description()} className={className}>
      <Facts
        items={[
          [t.current(), currentVersion],
          [t.latest(), offer?.latestVersion],
        ]}
      />
      <ChoiceField<string>
        label={t.source()}
        value={part}
        options={parts}
        absent={parts.length < 2}
        disabled={running}
        onChange={choose}
      />
      {part === 'local' && <LocalUpgradeForm form={local} />}
      {part === 'remote' && (
        <UpgradeForm form={remote}>
          <HostField
            {...remote.field('url')}
            label="URL"
            placeholder="https://"
            explain={{ download: t.downloadFailed() }}
          />
          <TextField {...remote.field('name')} label={t.name()} />
        </UpgradeForm>
      )}
      {part === 'online' && (
        <>
          <ActionButton resource={checkForUpgrade} harmless run={check} disabled={running}>
            {t.check()}
          </ActionButton>
          {offer && (offer.available ? <UpgradeForm form={online} /> : <Notice tone="good">{t.upToDate()}</Notice>)}
        </>
      )}
    </Card>
  )
}
