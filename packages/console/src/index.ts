export {
  defineFeature,
  type Feature,
  type FeatureTab,
  type PackName,
  type RouterPackage,
} from '@router/console-kit/manifests'
export {
  type Brand,
  type BrandVariant,
  defineBrand,
  definePage,
  type Page,
  type PageProps,
  type Wire,
} from './brand/brand'
