import { type Check, defineCheck } from '../../model/check'
import type { Settings } from '../../model/resource'
import { l2tpClient, pptpClient, type TunnelClient } from './model'

const takesAll = (client?: Partial<TunnelClient>) => client?.enabled && client.defaultRoute

const beside = (client: Settings<TunnelClient>, other: Settings<TunnelClient>) =>
  defineCheck(client, {
    dependsOn: [other],
    judge: (own, { now }) => [takesAll(own) && takesAll(now(other)) && { code: 'twoDefaultRoutes' }],
  })

export const checks: Check[] = [beside(pptpClient, l2tpClient), beside(l2tpClient, pptpClient)]
