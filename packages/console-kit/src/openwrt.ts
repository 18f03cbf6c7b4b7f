export { type CollectionMapping, collection, type SettingsMapping, settings } from './backends/openwrt/editable'
export type { Roles } from './backends/openwrt/roles'
export type { ApplyOptions } from './backends/openwrt/safe-apply'
export { command, type Router, reading, type Subject, type Subjects } from './backends/openwrt/subject'
export {
  addSection,
  type Configs,
  isOn,
  itemsOf,
  named,
  ofType,
  type Section,
  setFlag,
  setItems,
  setOption,
  textOf,
} from './backends/openwrt/uci'
export type { Rights, RpcdAcl, RpcdGrants } from './manifest/grants'
export type { FeatureBindings } from './stock/feature-bindings'
export { type OpenwrtOptions, openwrt } from './stock/openwrt'
export { rpcdAcl, rpcdAclWith } from './stock/rpcd-acl'
