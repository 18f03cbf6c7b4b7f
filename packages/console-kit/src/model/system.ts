import type { Command, Reading } from './resource'

/** What a router says about itself. */
export interface SystemInfo {
  model?: string
  firmwareVersion?: string
  address?: string
  mac?: string
  /** `router`, `bridge`, `access-point`, `repeater`, or the router's own word. */
  workMode?: string
  /** A POSIX time zone, such as `CET-1CEST,M3.5.0,M10.5.0/3`. */
  timeZone?: string
  clockEpochSeconds?: number
  uptimeSeconds?: number
  authorized?: boolean
}

/** Model, version, clock and uptime. */
export const systemInfo: Reading<SystemInfo> = { kind: 'reading', id: 'systemInfo', pollMs: 60_000, public: true }

/** How busy a router is. */
export interface SystemStatus {
  cpuPercent?: number
  memoryPercent?: number
  /** Over 1, 5 and 15 minutes. */
  loadAverage?: number[]
  terminalCount?: number
  uptimeSeconds?: number
}

/** CPU, memory, load and the number of terminals. */
export const systemStatus: Reading<SystemStatus> = { kind: 'reading', id: 'systemStatus', pollMs: 3000 }

/** Restarts the router. */
export const reboot: Command = { kind: 'command', id: 'reboot', restart: 'reboot' }

/** Restores the factory settings and restarts. */
export const factoryReset: Command = { kind: 'command', id: 'factoryReset', restart: 'reset' }
