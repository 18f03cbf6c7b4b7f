import { type Check, defineCheck } from '../../model/check'
import { wifiRepeater } from '../repeater/model'
import { wifi2, wifi5 } from '../wifi/model'

/** A radio has one channel, and the joined network sets it. */
export const checks: Check[] = [wifi2, wifi5].map((radio) =>
  defineCheck(radio, {
    dependsOn: [wifiRepeater],
    judge({ channel }, { now }) {
      const { enabled, band } = now(wifiRepeater) ?? {}
      const isShared = enabled && (band === '5g') === (radio === wifi5)
      return [isShared && !!channel && { code: 'followsRepeater', markOnly: true }]
    },
  }),
)
