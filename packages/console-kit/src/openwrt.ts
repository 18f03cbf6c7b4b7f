export { type OpenwrtOptions, openwrt } from './backends/openwrt/openwrt'
export { type RpcdAcl, rpcdAcl } from './backends/openwrt/rpcd-acl'
