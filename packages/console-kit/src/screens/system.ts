export { UpgradePanel, type UpgradePanelProps } from '../features/upgrade/upgrade-panel'
export { UpgradeSettings } from '../features/upgrade/upgrade-settings'
