import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type MeshBranch, meshTree } from './mesh-tree'
import type { MeshNode } from './model'

const outline = (branches: MeshBranch[]): string =>
  branches.map(({ node, children }) => `${node.mac}${children.length ? `(${outline(children)})` : ''}`).join(' ')

const flatten = (branches: MeshBranch[]): MeshNode[] =>
  branches.flatMap(({ node, children }) => [node, ...flatten(children)])

test.each([
  ['children listed before their parents', 'c>b b>a d>a a', 'a(b(c) d)'],
  ['an orphan, after the main router', 'c>b b>gone a', 'a b(c)'],
  ['a node that is its own parent', 'a b>b', 'a b'],
  ['a loop with a tail', 'd>b b>c c>b a', 'a c(b(d))'],
  ['one address twice', 'a b>a b>a c>b', 'a(b(c) b)'],
])('arranges %s', (_, links, expected) => {
  const nodes = links.split(' ').map((link) => ({ mac: link.split('>')[0], parentMac: link.split('>')[1] }))
  expect(outline(meshTree(nodes))).toBe(expected)
})

test('shows each node exactly once, whatever the links', () => {
  const address = fc.option(fc.constantFrom(...'abcdef'), { nil: undefined })
  fc.assert(
    fc.property(fc.array(fc.record({ mac: address, parentMac: address }), { maxLength: 20 }), (nodes) => {
      const shown = flatten(meshTree(nodes))
      expect([shown.length, new Set(shown).size]).toEqual([nodes.length, nodes.length])
    }),
    { seed: 1 },
  )
})

test('breaks an endless chain into trees of bounded depth', () => {
  const chain = Array.from({ length: 900 }, (_, index) => ({ mac: `m${index}`, parentMac: `m${index - 1}` }))
  expect(meshTree(chain)).toHaveLength(100)
})
