import { type ReactNode, useState } from 'react'
import { DeviceError } from '../../../device/device-error'
import { TextField } from '../../../forms/fields/text-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import { RuleList } from '../../../forms/rules/rule-list'
import { useCollection } from '../../../forms/rules/use-collection'
import { ConnectionBadge } from '../../../forms/state-badges'
import { useResource } from '../../../hooks/use-resource'
import { useMessages } from '../../../i18n/use-messages'
import type { Collection, Row } from '../../../model/resource'
import { Button } from '../../../ui/button'
import type { Column } from '../../../ui/data-table'
import { Dialog } from '../../../ui/dialog'
import { download } from '../../../ui/download'
import { Inline, Note } from '../../../ui/layout'
import { QrCode } from '../../../ui/qr-code'
import { messages } from '../messages/en'
import {
  newWireguardKeys,
  type WireguardDevice,
  wireguardDeviceFile,
  wireguardDevices,
  wireguardStatus,
} from '../model'
import { usePeerFacts } from '../use-peer-facts'
import * as styles from '../wireguard.css'

type Device = Row<WireguardDevice>

/** The dialog asks for the name alone. The keys are made when it is saved. */
const byName: Collection<WireguardDevice> = {
  ...wireguardDevices,
  rules: (draft, context) => ({ name: wireguardDevices.rules?.(draft, context).name }),
}

/** WireGuard's apps name a tunnel after its file, and take at most 15 ASCII characters. */
const fileNameOf = (name: string) =>
  name
    .replace(/[^a-z\d]+/gi, ' ')
    .slice(0, 15)
    .trim() || 'wireguard'

function FileDialog({ name, file, onClose }: { name: string; file: string; onClose(): void }): ReactNode {
  const t = useMessages(messages)
  return (
    <Dialog title={name} onClose={onClose}>
      <Note>{t.scan()}</Note>
      <div className={styles.code}>
        <QrCode text={file} label={t.file()} />
      </div>
      <Inline>
        <Button tone="primary" onClick={() => download(new Blob([file]), fileNameOf(name), '.conf')}>
          {t.saveFile()}
        </Button>
        <Button onClick={onClose}>{t.done()}</Button>
      </Inline>
    </Dialog>
  )
}

/** The devices that may connect. A new one's private key lives here, until its dialog is closed. */
export function DeviceList({ host, port }: { host?: string; port: number }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const facts = usePeerFacts()
  const list = useCollection(wireguardDevices)
  const status = useResource(wireguardStatus)
  const [added, setAdded] = useState<ReturnType<typeof newWireguardKeys> & { host: string }>()
  const addedRow = added && list.value?.find(({ publicKey }) => publicKey === added.publicKey)
  const peers = status.error ? undefined : status.value?.devices
  const peerOf = (device: Device) => peers?.find(({ publicKey }) => publicKey === device.publicKey)

  const onAdd: typeof list.onAdd = async (fields, options) => {
    if (!host) throw new DeviceError('invalid', { problems: { name: { code: 'noHost' } } })
    const keys = newWireguardKeys()
    await list.onAdd({ ...fields, publicKey: keys.publicKey }, options)
    setAdded({ ...keys, host })
  }

  return (
    <RuleList
      list={{ ...list, schema: byName, onAdd }}
      title={t.devices()}
      addLabel={t.addDevice()}
      describe={(device) => device.name}
      columns={[
        [t.name(), (device) => device.name],
        [
          label.status(),
          (device) => Number(!!peerOf(device)?.connected),
          (device) => <ConnectionBadge connected={peers ? !!peerOf(device)?.connected : null} />,
        ],
        [label.ip(), (device) => device.facts?.address],
        ...facts.map(
          (fact): Column<Device> => [
            fact.label,
            (device) => fact.amountOf(peerOf(device)),
            (device) => fact.textOf(peerOf(device)),
          ],
        ),
      ]}
      outro={
        addedRow && (
          <FileDialog
            name={`${addedRow.name}`}
            file={wireguardDeviceFile(addedRow, { ...added, port })}
            onClose={() => setAdded(undefined)}
          />
        )
      }
    >
      {(form) => <TextField {...form.field('name')} label={t.name()} explain={{ noHost: t.noHost() }} />}
    </RuleList>
  )
}
