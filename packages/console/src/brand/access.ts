import type { Role } from '@router/console-kit'
import * as kit from '@router/console-kit/device'
import { webapi } from '@router/console-kit/webapi'
import { createSimulator } from '@router/simulator'
import type { Selection } from '../features/selection'
import { unknown } from '../user-error'
import type { Brand } from './brand'

/** The routes that a role may open. A section stands for its tabs, be it the brand's or a stock one. */
export function routesOf({ screens }: Role, { menu, tabs }: Selection): string[] {
  const inMenu = (screen: string) => menu.find(({ id }) => `/${id}` === screen)?.tabs
  const tabsOf = (screen: string) =>
    inMenu(screen) ?? tabs.filter(({ route, section }) => [route, `/${section}`].includes(screen))
  const open = screens?.flatMap(tabsOf) ?? tabs
  return tabs.filter((tab) => open.includes(tab)).map(({ route }) => route)
}

/** The fields of a stock resource: those that its model names, and those that a router shows. */
async function fieldsOf(id: string): Promise<string[] | undefined> {
  const resource = Object.values(kit).find((other) => (other as { id?: unknown }).id === id) as
    | kit.Settings<object>
    | undefined
  if (!resource) return undefined
  const device = kit.createDevice({ backend: webapi({ url: '/cgi-bin', fetch: createSimulator().fetch }) })
  await device.signIn({ username: 'admin', password: 'admin' })
  const shown = resource.kind === 'settings' ? await device.read(resource).catch(() => ({})) : {}
  return Object.keys({ ...resource.blank, ...resource.rules?.(shown, {}), ...shown })
}

async function fieldProblems(fields: Role['fields'] = {}, ids: readonly string[]): Promise<string[]> {
  const problems: string[] = []
  for (const [id, modes = {}] of Object.entries(fields)) {
    if (!ids.includes(id)) problems.push(unknown('resource', id, ids))
    const known = await fieldsOf(id)
    for (const field of Object.keys(modes))
      if (known && !known.includes(field)) problems.push(`${id}: ${unknown('field', field, known)}`)
  }
  return problems
}

/** What is wrong with a brand's `roles` and `fields`. A misspelt name would leave something open. */
export async function accessProblems(
  { roles = {}, fields, firstLogin }: Brand,
  selection: Selection,
): Promise<string[]> {
  const stockIds = Object.values(kit).flatMap((other) => (other as { id?: string }).id ?? [])
  const ids = [...stockIds, ...selection.known.flatMap(({ bindings }) => Object.keys(bindings))]
  const screens = [
    ...selection.menu.map(({ id }) => `/${id}`),
    ...selection.tabs.flatMap(({ route, section }) => [route, `/${section}`]),
  ]
  const problems = (await fieldProblems(fields, ids)).map((problem) => `fields: ${problem}`)
  for (const [name, role] of Object.entries<Role>(roles)) {
    const found = [
      ...(role.screens ?? [])
        .filter((screen) => screen !== '/home' && !screens.includes(screen))
        .map((screen) => unknown('screen', screen, screens)),
      ...(role.deny ?? []).filter((id) => !ids.includes(id)).map((id) => unknown('resource', id, ids)),
      ...(firstLogin && role.deny?.includes('changePassword')
        ? ['firstLogin needs changePassword, so it cannot be denied.']
        : []),
      ...(await fieldProblems(role.fields, ids)),
    ]
    problems.push(...found.map((problem) => `roles.${name}: ${problem}`))
  }
  return problems
}
