export { WifiForm, type WifiFormProps } from '../features/wifi/wifi-form'
export { WifiSettings, type WifiSettingsProps } from '../features/wifi/wifi-settings'
