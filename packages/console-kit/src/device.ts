export type {
  Backend,
  CallContext,
  Change,
  ChangeOutcome,
  CollectionDriver,
  CommandDriver,
  DriverOf,
  Progress,
  ReadingDriver,
  Rollback,
  Session,
  SettingsDriver,
  Snapshot,
  UnconfirmedChange,
  Vital,
} from './device/backend'
export type { ResourceState } from './device/cache'
export { createDevice } from './device/create-device'
export type { Device, Store } from './device/device'
export { DeviceError, type ErrorKind } from './device/device-error'
export type { CallOptions, Connection, SessionState, User } from './device/link'
export { isUnderWay, type LongOperation, type OperationKind } from './device/long-operation'
export { mendWarnings } from './device/mend'
export type { DeviceOptions, Persisted } from './device/options'
export type { Proposal } from './device/warnings'
export { type Drivers, withDriver, withDrivers } from './device/with-drivers'
export type { WriteRecord } from './device/write-record'
export { type BlockList, readBlockList } from './features/domain-filter/block-list'
export { type Check, defineCheck, type Finding, type Warning } from './model/check'
export { formatBytes, formatDuration, formatPercent, formatRate } from './model/format'
export { parseDomain, parseHost, parseUrl } from './model/parsers/host'
export { parseHostAddress, parseIpOrCidr, parseIpv4, parseNetmask } from './model/parsers/ip'
export { listOf } from './model/parsers/list'
export { parseMac } from './model/parsers/mac'
export { parseMacList } from './model/parsers/mac-list'
export { parsePort, parsePortRange } from './model/parsers/port'
export {
  integer,
  oneOf,
  optional,
  parseRequiredText,
  parseSecret,
  parseText,
} from './model/parsers/text'
export { InputError, type Problem, type Problems, refuse } from './model/problem'
export {
  type Collection,
  type Command,
  defineResource,
  type Evidence,
  type Reading,
  type Resource,
  type Row,
  type Settings,
  type Source,
  type ValueOf,
} from './model/resource'
export { type Draft, type Parser, type Schema, validate } from './model/schema'
export type { TrafficSample } from './model/traffic'
export { parseSsid, parseWifiPassword } from './model/wifi-security'
export * from './resources/advanced'
export * from './resources/home'
export * from './resources/network'
export * from './resources/service'
export * from './resources/system'
export * from './resources/utils'
export * from './resources/wifi'
export { previewChange, readWarnings } from './stock/warnings'
