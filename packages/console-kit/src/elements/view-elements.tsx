import type { ReactNode } from 'react'
import { AclSettings } from '../features/acl/acl-settings'
import { AclTable } from '../features/acl/acl-table'
import { Dashboard } from '../features/dashboard/dashboard'
import { SignalBars } from '../features/signal/signal-bars'
import { DeviceStatus } from '../features/status/device-status'
import { StatusCards } from '../features/status/status-cards'
import type { UpgradeOffer } from '../features/upgrade/model'
import { UpgradePanel } from '../features/upgrade/upgrade-panel'
import { UpgradeSettings } from '../features/upgrade/upgrade-settings'
import { WifiForm } from '../features/wifi/wifi-form'
import { WifiSettings } from '../features/wifi/wifi-settings'
import { askPage } from './ask-page'
import { defineElement } from './define-element'
import type {
  AclTableElement,
  KitElement,
  SignalBarsElement,
  StatusCardsElement,
  UpgradePanelElement,
  WifiFormElement,
} from './types'
import { viewOrConnected } from './view-or-connected'

const signalBars = viewOrConnected<SignalBarsElement>(({ dbm, percent }) => <SignalBars dbm={dbm} percent={percent} />)

const statusCards = viewOrConnected<StatusCardsElement>(
  ({ status }) => <StatusCards status={status} />,
  () => <DeviceStatus />,
)

const wifiForm = viewOrConnected<WifiFormElement>(
  (element) => (
    <WifiForm
      band={element.band ?? '2.4g'}
      value={element.value}
      onSave={(changes, options) => askPage(element, 'save', { changes, ...options })}
    />
  ),
  ({ band = '2.4g' }) => <WifiSettings band={band} />,
)

const aclTable = viewOrConnected<AclTableElement>(
  (element) => (
    <AclTable
      rules={element.rules}
      onAdd={(fields) => askPage(element, 'add', { fields })}
      onUpdate={(row, changes) => askPage(element, 'update', { row, changes })}
      onRemove={(row) => askPage(element, 'remove', { row })}
    />
  ),
  () => <AclSettings />,
)

function upgradeView(element: UpgradePanelElement): ReactNode {
  const { currentVersion, sources = 'local' } = element
  const handlerFor = (source: string) =>
    sources.includes(source)
      ? (input: object, options: object) => askPage(element, `${source}-upgrade`, { ...input, ...options })
      : undefined
  return (
    <UpgradePanel
      currentVersion={currentVersion}
      onLocalUpgrade={handlerFor('local')}
      onRemoteUpgrade={handlerFor('remote')}
      onOnlineUpgrade={handlerFor('online')}
      onCheck={(options) => askPage(element, 'check', options) as Promise<UpgradeOffer>}
    />
  )
}

const upgradePanel = viewOrConnected(upgradeView, () => <UpgradeSettings />)

function needsDevice(): never {
  throw new Error('Put <rc-dashboard> inside an <rc-device>.')
}

const dashboard = viewOrConnected<KitElement>(needsDevice, () => <Dashboard />)

export function defineViewElements(): void {
  defineElement('rc-dashboard', {}, dashboard)
  defineElement('rc-signal-bars', { dbm: Number.parseFloat, percent: Number.parseFloat }, signalBars)
  defineElement('rc-status-cards', { status: JSON.parse }, statusCards)
  defineElement('rc-wifi-form', { band: String, value: JSON.parse }, wifiForm)
  defineElement('rc-acl-table', { rules: JSON.parse }, aclTable)
  defineElement('rc-upgrade-panel', { currentVersion: String, sources: String }, upgradePanel)
}
