export { AclSettings } from '../features/acl/acl-settings'
export { AclTable, type AclTableProps } from '../features/acl/acl-table'
export { DomainFilterSettings } from '../features/domain-filter/domain-filter-settings'
export { PortForwardSettings } from '../features/port-forwards/port-forward-settings'
