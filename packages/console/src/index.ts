export { type Brand, type BrandVariant, defineBrand } from './brand/brand'
