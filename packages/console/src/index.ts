export {
  type Brand,
  type BrandVariant,
  defineBrand,
  definePage,
  type Page,
  type PageProps,
  type Wire,
} from './brand/brand'
