import type { ReactNode } from 'react'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import type { WifiBand } from '../../model/interfaces'
import { Notice } from '../../ui/notice'
import { wifi2, wifi5 } from '../wifi/model'
import * as styles from './channel-chart.css'
import { messages } from './messages/en'
import type { NearbyNetwork } from './model'
import { loudness, PREFERRED_CHANNELS, quietestChannel } from './wifi-channels'

const BASELINE = 160
const TALLEST = 144
const MAX_TICKS = 14

/** Each network as an arch over its channel, as high as it is loud. `networks` has the strongest first. */
export function ChannelChart({ networks, band }: { networks: readonly NearbyNetwork[]; band: WifiBand }): ReactNode {
  const t = useMessages(messages)
  const is5 = band === '5g'
  const quietest = quietestChannel(band, networks, useResource(is5 ? wifi5 : wifi2).choices?.channel)
  const placed = networks.filter(({ channel }) => channel)
  // 2.4 GHz channels overlap, so each has its place. At 5 GHz, the long unused stretches are left out.
  const fixed = is5 ? PREFERRED_CHANNELS[band] : Array.from({ length: 13 }, (_, index) => index + 1)
  const channels = [...new Set([...fixed, ...placed.map(({ channel = 0 }) => channel)])].sort((a, b) => a - b)
  const reach = is5 ? 0.5 : 2
  const step = 100 / (channels.length - 1 + 2 * reach)
  const x = (channel = 0) => (channels.indexOf(channel) + reach) * step
  const verdict = quietest && t.quietest({ channel: quietest })

  return (
    <>
      <svg className={styles.chart} width="100%" height={BASELINE + 20} role="img" aria-label={t.description()}>
        {/* The inner frame cuts off the lower half of each ellipse. */}
        <svg height={BASELINE} aria-hidden>
          {placed.map((network, index) => {
            const centre = x(network.channel)
            const height = loudness(network) * TALLEST
            const strongest = placed.findIndex(({ channel }) => channel === network.channel) === index
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: a scan may list one address twice
              <g key={index}>
                <title>{network.ssid}</title>
                <ellipse
                  className={styles.network}
                  cx={`${centre}%`}
                  cy={BASELINE}
                  rx={`${reach * step}%`}
                  ry={height}
                />
                {/* A label near an edge grows inwards. */}
                <text
                  x={`${centre < 8 ? 0 : centre > 92 ? 100 : centre}%`}
                  y={BASELINE - height - 4}
                  textAnchor={centre < 8 ? 'start' : centre > 92 ? 'end' : undefined}
                >
                  {strongest && network.ssid}
                </text>
              </g>
            )
          })}
        </svg>
        <rect className={styles.network} y={BASELINE} width="100%" height={0.1} />
        {channels.map((channel, index) => (
          <text key={channel} x={`${x(channel)}%`} y={BASELINE + 16} fontWeight={channel === quietest ? 700 : 400}>
            {(channels.length <= MAX_TICKS || index % 2 === 0) && channel}
          </text>
        ))}
      </svg>
      {verdict && <Notice tone="good">{verdict}</Notice>}
    </>
  )
}
