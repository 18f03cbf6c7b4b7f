// For our own build. Like `unstable`, this entry promises nothing.
export { PREFERRED, ROLE_SCOPE } from './backends/openwrt/session-role'
export { directionOf } from './i18n/direction'
export {
  type BackendName,
  defineFeature,
  type Feature,
  type FeatureCard,
  type FeatureTab,
  type RouterFile,
  type RouterPackage,
  SECTION_GROUPS,
  type Section,
} from './manifest/feature'
export { aclOf, type Rights, type RpcdAcl, type RpcdGrants } from './manifest/grants'
export { PACKS, type PackName } from './packs'
export { CORE_FEATURES, STOCK_FEATURES } from './stock/features'
