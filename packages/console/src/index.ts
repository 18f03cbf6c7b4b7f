export {
  defineFeature,
  type Feature,
  type FeatureCard,
  type FeatureTab,
  type PackName,
  type RouterFile,
  type RouterPackage,
} from '@router/console-kit/manifests'
export {
  type Brand,
  type BrandRole,
  type BrandSection,
  type BrandVariant,
  defineBrand,
  definePage,
  type Page,
  type PageProps,
  type Wire,
} from './brand/brand'
export type { BrandFields, ResourceId } from './brand/resource-names'
