import { type ReactNode, useState } from 'react'
import { ActionButton } from '../../forms/action-button'
import { ChoiceField } from '../../forms/fields/choice-field'
import { labelOf } from '../../forms/fields/select-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { messages as ruleTexts } from '../../forms/rules/messages/en'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import type { WifiBand } from '../../model/interfaces'
import { radio5 } from '../../model/interfaces'
import { DataTable } from '../../ui/data-table'
import { SignalBars } from '../signal/signal-bars'
import { useEncryptionOptions } from '../wifi/encryption-options'
import { messages as wifiTexts } from '../wifi/messages/en'
import { messages } from './messages/en'
import { type NearbyNetwork, wifiScan } from './model'
import { RadioOffNotice, useIsRadioOff } from './radio-off'
import { loudness } from './wifi-channels'

interface NetworkScanProps {
  /** Stands above the table. */
  summary?(networks: readonly NearbyNetwork[], band: WifiBand): ReactNode
  /** Ends each row. */
  action?(network: NearbyNetwork, band: WifiBand): ReactNode
}

/** A choice of band, a button that scans, and what it found, the strongest first. */
export function NetworkScan({ summary, action }: NetworkScanProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const wifi = useMessages(wifiTexts)
  const rules = useMessages(ruleTexts)
  const encryptions = useEncryptionOptions()
  const device = useDevice()
  const declared5 = useHost().features?.wifi5
  // A host that does not say leaves it to the router.
  const probed5 = useResource(declared5 === undefined && radio5).value
  const [band, setBand] = useState<WifiBand>('2.4g')
  const [found, setFound] = useState<Partial<Record<WifiBand, NearbyNetwork[]>>>({})
  // An empty scan says nothing about the air while the radio is off. Some radios wake up to scan.
  const isDeaf = useIsRadioOff(band) && !found[band]?.length
  const networks = !isDeaf && found[band]

  return (
    <>
      <ChoiceField<WifiBand>
        label={t.band()}
        value={band}
        onChange={setBand}
        absent={!(declared5 ?? probed5)}
        options={[
          ['2.4g', '2.4G'],
          ['5g', '5.8G'],
        ]}
      />
      <ActionButton
        resource={wifiScan}
        harmless
        tone="primary"
        run={async (options) => {
          const heard = await device.run(wifiScan, { band }, options)
          setFound((earlier) => ({ ...earlier, [band]: [...heard].sort((a, b) => loudness(b) - loudness(a)) }))
        }}
      >
        {networks ? t.refresh() : t.scan()}
      </ActionButton>
      {isDeaf && <RadioOffNotice band={band} />}
      {networks && summary?.(networks, band)}
      {networks && (
        <DataTable
          label={t.title()}
          rows={networks}
          empty={t.empty()}
          columns={[
            [wifi.ssid(), ({ ssid }) => ssid, ({ ssid }) => ssid ?? <i>{t.hidden()}</i>],
            [label.signal(), ({ signal }) => signal, ({ signal }) => <SignalBars dbm={signal} />],
            [wifi.encryption(), ({ encryption }) => labelOf(encryptions, encryption)],
            [label.channel(), ({ channel }) => channel],
            [label.mac(), ({ bssid }) => bssid],
            action && [rules.operate(), undefined, (network) => action(network, band)],
          ]}
        />
      )}
    </>
  )
}
