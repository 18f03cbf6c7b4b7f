export { type AclRule, aclRules, aclSwitch } from '../model/acl'
export { type DomainFilter, domainFilter } from '../model/domain-filter'
export { type PortForward, portForwards } from '../model/port-forwards'
