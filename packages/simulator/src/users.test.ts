import { describe, expect, it } from 'vitest'
import { createOpenwrtSimulator, createSimulator } from './index'

describe('several users on webapi', () => {
  const users = ['ana', 'ben'].map((username) => ({ username, password: 'first', role: 'subscriber' }))

  function connect() {
    const { fetch } = createSimulator({ users })
    const login = async (username: string, password: string) =>
      (await fetch(`/webapi?${new URLSearchParams({ op: 'login', username, password })}`)).json()
    return { fetch, login }
  }

  it('tells the role, and knows no admin', async () => {
    const { login } = connect()
    expect(await login('ana', 'first')).toMatchObject({ code: '1', role: 'subscriber' })
    expect(await login('admin', 'admin')).toMatchObject({ code: '-3' })
  })

  it('changes the password of the one who asks, and of nobody else in that role', async () => {
    const { fetch, login } = connect()
    const { access_token } = await login('ben', 'first')
    const body = new URLSearchParams({ role: 'subscriber', oldpassword: 'first', newpassword: 'second' })
    await fetch(`/webapi?op=change_password&access_token=${access_token}`, { method: 'POST', body })
    const replies = [await login('ben', 'first'), await login('ben', 'second'), await login('ana', 'first')]
    expect(replies.map(({ code }) => code)).toEqual(['-2', '1', '1'])
  })
})

describe('several users on OpenWrt', () => {
  const own = { write: { ubus: { 'console-account': ['setPassword'] } } }
  const acl = { write: { ubus: { uci: ['set', 'apply'] }, uci: ['system'] } }

  function connect() {
    const { fetch } = createOpenwrtSimulator({ acl, users: [{ username: 'ana', password: 'first', acls: [own] }] })
    async function call(...params: [token: string, object: string, method: string, args: object]) {
      const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'call', params })
      const { result, error } = await (await fetch('/ubus', { method: 'POST', body })).json()
      return error ? [error.code] : result
    }
    const login = async (username: string, password: string) =>
      (await call('0'.repeat(32), 'session', 'login', { username, password }))[1]?.ubus_rpc_session
    return { call, login }
  }
  const rename = { config: 'system', section: '@system[0]', values: { hostname: 'other' } }

  it('gives each its own groups and password', async () => {
    const { call, login } = connect()
    const token = await login('ana', 'first')
    expect(await call(token, 'uci', 'set', rename)).toEqual([-32002])
    await call(token, 'console-account', 'setPassword', { username: 'root', password: 'second' })
    const tokens = [await login('ana', 'first'), await login('ana', 'second'), await login('root', 'admin')]
    expect(tokens.map(Boolean)).toEqual([false, true, true])
  })

  it("hands a pending apply's session to the same user only", async () => {
    const { call, login } = connect()
    const token = await login('root', 'admin')
    await call(token, 'uci', 'set', rename)
    expect(await call(token, 'uci', 'apply', { rollback: true })).toEqual([0])
    expect(await login('ana', 'first')).not.toBe(token)
    expect(await login('root', 'admin')).toBe(token)
  })
})
