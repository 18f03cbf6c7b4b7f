import { type Check, defineCheck } from '../../model/check'
import type { Settings } from '../../model/resource'
import { l2tpClient, pptpClient, type TunnelClient } from './model'

const takesAll = (client?: Partial<TunnelClient>) => client?.enabled && client.defaultRoute

/** Warns of a client that takes all traffic while the other does. */
export const beside = (client: Settings<TunnelClient>, other: Settings<TunnelClient>): Check =>
  defineCheck(client, {
    dependsOn: [other],
    judge: (own, { now }) => [takesAll(own) && takesAll(now(other)) && { code: 'twoDefaultRoutes' }],
  })

export const checks: Check[] = [beside(pptpClient, l2tpClient), beside(l2tpClient, pptpClient)]
