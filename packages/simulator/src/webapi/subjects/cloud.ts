import { slot } from '../../router'
import { among, anyText, bit, filled } from '../checks'
import { accept, BAD_VALUE, GET, type Operations, POST, refuse, saving } from '../operation'
import { uplinkOf } from './wan'

const login = slot('cloudLogin', ({ serial }) => ({ enabled: '0', login_id: `router-${serial}` }))
const profile = slot('cloudProfile', () => ({ username: '', remark: '' }))
const reporting = slot('cloudReporting', () => ({ enabled: '0' }))
/** Stands in for the platform's own records. */
const accounts = slot('cloudAccounts', () => [{ username: 'demo', password: 'demo' }])

export const cloudOperations: Operations = {
  get_cloud_login: GET((router) => {
    const stored = router.stored(login)
    const loggedIn = stored.enabled === '1' && stored.login_id !== '' && uplinkOf(router) !== 'none'
    const url = `https://cloud.example.com/${encodeURIComponent(stored.login_id)}`
    return { ...stored, status: loggedIn ? '1' : '0', url: loggedIn ? url : '' }
  }),
  set_cloud_login: POST(saving(login, { enabled: bit, login_id: anyText })),
  get_ac_info: GET((router) => router.stored(profile)),
  set_ac_info: POST(saving(profile, { remark: anyText })),
  get_ac_switch: GET((router) => router.stored(reporting)),
  set_ac_switch: POST(saving(reporting, { enabled: bit })),

  set_ac_account: POST((router, fields) => {
    const { action, username, password } = accept<Record<string, string>>(fields, {
      action: among('login', 'register'),
      username: filled,
      password: filled,
    })
    if (!action || !username || !password) refuse(BAD_VALUE, 'a field is missing')
    if (uplinkOf(router) === 'none') refuse('-9', 'the platform cannot be reached')
    const known = router.stored(accounts).find((account) => account.username === username)
    if (action === 'register') {
      if (known) refuse('-7', 'the account exists')
      router.stored(accounts).push({ username, password })
    } else if (known?.password !== password) refuse('-2', 'wrong account or password')
    router.stored(profile).username = username
  }),
}
