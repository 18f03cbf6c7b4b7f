import { PACKS, SECTION_GROUPS } from '@router/console-kit/manifests'
import { unknown } from '../user-error'
import type { BoundFeature } from './bindings'
import { cardProblems } from './cards'
import { driverProblems } from './driver-problems'
import { fileOf } from './manifests'
import { menuProblems } from './menu'
import { serves } from './own-drivers'
import { type Choice, offeredTabs, type Selection, servedPacks } from './selection'
import { KIT_TABS } from './tabs'

function packProblems({ known }: Selection, { packs = [], backend }: Choice): string[] {
  const served = servedPacks(known, backend)
  const wouldDo = served.length
    ? `The packs for ${backend} are: ${served.join(', ')}.`
    : `There is no pack for ${backend}.`
  return packs
    .filter((name) => !served.includes(name))
    .map((name) =>
      Object.hasOwn(PACKS, name)
        ? `packs: The ${backend} back end cannot serve "${name}". ${wouldDo}`
        : `packs: There is no pack "${name}". ${wouldDo}`,
    )
}

function routeProblems({ tabs }: Selection, { omit = [], flags = {} }: Choice): string[] {
  const routes: string[] = KIT_TABS.map(({ route }) => route)
  const sections = Object.keys(SECTION_GROUPS).map((section) => `/${section}`)
  const strays = (key: string, given: string[], known: string[]) =>
    given.filter((route) => !known.includes(route)).map((route) => `${key}: ${unknown('screen', route, known)}`)
  const isTaken = (route: string) =>
    [...sections, '/home', '/login'].includes(route) || tabs.filter((tab) => tab.route === route).length > 1
  const taken = tabs
    .filter(({ feature, route }) => feature.own && isTaken(route))
    .map(
      ({ feature, route }) =>
        `${feature.id === 'pages' ? 'pages' : 'features'}: The route ${route} is taken. Choose another, or list it in omit to replace the stock screen.`,
    )
  return [
    ...strays('omit', omit, [...routes, ...sections]),
    ...strays('flags', Object.keys(flags), routes),
    ...new Set(taken),
  ]
}

function ownFeatureProblems(feature: BoundFeature, { known }: Selection, { backend }: Choice): string[] {
  const { id, folder, requires = [], completes, tabs = [], cards = [], bindings } = feature
  const others = known.filter((other) => other !== feature)
  const ids = others.map((other) => other.id)
  const served = tabs.filter(({ only = backend }) => only === backend)
  const problems = [
    ...(ids.includes(id) ? ['Another feature has this id.'] : []),
    ...[...requires, ...(completes ? [completes] : [])]
      .filter((wanted) => !ids.includes(wanted))
      .map((wanted) => unknown('feature', wanted, ids)),
    ...served
      .flatMap(({ needs = [] }) => needs)
      .filter((resource) => !known.some((other) => serves(other, resource)))
      .map(
        (resource) =>
          `It needs "${resource}", which has no binding for ${backend} and no driver. Add one, or give the tab \`only\`.`,
      ),
    ...[...tabs, ...cards]
      .map(({ component }) => component.replace(/#.*/, ''))
      .filter((path) => !fileOf(folder, path))
      .map((path) => `The file "${path}" is not in ${folder}.`),
    ...Object.keys(bindings)
      .filter((resource) => others.some((other) => other.own && Object.hasOwn(other.bindings, resource)))
      .map((resource) => `Another of your features binds "${resource}" too.`),
    ...driverProblems(feature, others),
  ]
  return problems.map((problem) => `features, "${id}": ${problem}`)
}

/** What is wrong with a brand's `packs`, `features`, `pages`, `sections`, `home`, `omit` and `flags`. */
export const selectionProblems = (selection: Selection, choice: Choice): string[] => [
  ...packProblems(selection, choice),
  ...routeProblems(selection, choice),
  ...menuProblems(
    choice,
    offeredTabs(selection.known, choice).filter(({ feature }) => feature.own || feature.pack),
    selection.menu,
  ),
  ...cardProblems(selection.features, choice.home),
  ...selection.known
    .filter(({ own, id }) => own && id !== 'pages')
    .flatMap((feature) => ownFeatureProblems(feature, selection, choice)),
]
