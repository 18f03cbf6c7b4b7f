import type { Finding, Situation } from '../../model/check'
import { lanAddressing } from '../../model/interfaces'
import { type DhcpServer, hostOctets, MIN_POOL_GAP } from './model'

/** Finds that the pool does not fit the LAN. The mend fits it in beside the router. */
export function checkPool(server: Partial<DhcpServer>, { now, before }: Situation): Finding | false {
  const { enabled, poolStart, poolEnd, poolIsRelative } = server
  const lan = now(lanAddressing)
  const old = before(lanAddressing)
  if (enabled === false || !poolStart || !poolEnd || !lan?.address || !lan.netmask || !old) return false
  const [router, first, last] = hostOctets(lan)
  const shift = poolIsRelative ? first - hostOctets(old)[1] : 0
  const start = poolStart + shift
  const end = poolEnd + shift
  const holdsRouter = poolIsRelative && start <= router && router <= end
  if (start >= first && end <= last && !holdsRouter) return false

  const [low, high] = last - router > router - first ? [router + 1, last] : [first, router - 1]
  // What is left of the pool comes first, as addresses outside it may have been given out by hand.
  const candidates = [
    [Math.max(low, start), Math.min(high, end)],
    [low, high],
  ] as const
  const pool = candidates.find(([from, to]) => to - from >= MIN_POOL_GAP)
  return {
    code: 'stranded',
    subject: `${poolStart}–${poolEnd}`,
    mend: !!pool && {
      subject: pool.join('–'),
      changes: { poolStart: pool[0] - shift, poolEnd: pool[1] - shift },
      related: poolIsRelative ? old : lan,
    },
  }
}
