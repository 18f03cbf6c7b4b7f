import { type Router, slot } from '../../router'
import { anyText, between, bit, hostName, orEmpty } from '../checks'
import { accept, BAD_VALUE, GET, type Operations, POST, refuse } from '../operation'
import { uplinkOf } from './wan'

const account = slot('ddns', () => ({
  enabled: '0',
  services: '',
  domain: '',
  username: '',
  password: '',
  poll_time: '600',
  log_lines: '250',
  timeout: '10',
  note: '',
}))

const client = slot('ddnsClient', () => ({ dueAt: 0, outcome: '', lines: [] as string[] }))

/** The client's state, after the updates that have fallen due since it was last looked at. */
function caughtUp(router: Router) {
  const { enabled, services, domain, poll_time, log_lines } = router.stored(account)
  const state = router.volatile(client)
  if (enabled !== '1') return state

  const now = router.clock.now()
  const intervalMs = Number(poll_time) * 1000
  const online = uplinkOf(router) !== 'none'
  // Updates that would scroll out of the log at once are skipped.
  state.dueAt = Math.max(state.dueAt || now, now - Number(log_lines) * intervalMs)
  for (; state.dueAt <= now; state.dueAt += intervalMs) {
    const time = new Date(state.dueAt).toISOString().slice(0, 19).replace('T', ' ')
    state.lines.push(`${time} ${online ? `${domain} updated` : `${services} does not answer`}`)
    state.outcome = online ? '1' : '0'
  }
  state.lines = state.lines.slice(-Number(log_lines))
  return state
}

export const ddnsOperations: Operations = {
  get_ddns: GET((router) => router.stored(account)),
  set_ddns: POST((router, fields) => {
    const stored = router.stored(account)
    const next = {
      ...stored,
      ...accept<typeof stored>(fields, {
        enabled: bit,
        services: orEmpty(hostName),
        domain: orEmpty(hostName),
        username: anyText,
        password: anyText,
        poll_time: between(600),
        log_lines: between(100),
        timeout: between(5),
        note: anyText,
      }),
    }
    const complete = next.services && next.domain && next.password
    if (next.enabled === '1' && !complete) refuse(BAD_VALUE, 'the account is incomplete')
    Object.assign(stored, next)
    // A save restarts the client, which updates at once.
    Object.assign(router.volatile(client), { dueAt: router.clock.now(), outcome: '' })
  }),
  get_ddns_stat: GET((router) => ({ ddns_stat: caughtUp(router).outcome })),
  get_ddns_log: POST((router) => ({ ddns_log: caughtUp(router).lines.join('\n') })),
}
