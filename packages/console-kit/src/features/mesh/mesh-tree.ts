import type { MeshNode } from './model'

export interface MeshBranch {
  node: MeshNode
  children: MeshBranch[]
}

// Far more hops than a mesh can have. It bounds the recursion, and the indent on screen.
const MAX_DEPTH = 8

/**
 * Arranges nodes under their parents, each exactly once. The main router comes first. A node whose parent is missing,
 * or that closes a loop, starts a tree of its own.
 */
export function meshTree(nodes: readonly MeshNode[]): MeshBranch[] {
  const left = new Set(nodes)
  const parentOf = ({ parentMac }: MeshNode) => [...left].find(({ mac }) => parentMac && mac === parentMac)

  function grow(node: MeshNode, depth: number): MeshBranch {
    left.delete(node)
    const children = [...left].filter(({ parentMac }) => depth < MAX_DEPTH && parentMac && parentMac === node.mac)
    for (const child of children) left.delete(child)
    return { node, children: children.map((child) => grow(child, depth + 1)) }
  }

  const trees = nodes.filter(({ parentMac }) => !parentMac).map((node) => grow(node, 0))
  while (left.size) {
    // Iterating a set visits what is added meanwhile, so this climbs until the chain ends or repeats.
    const chain = new Set([...left].slice(0, 1))
    for (const node of chain) chain.add(parentOf(node) ?? node)
    trees.push(grow([...chain].pop() as MeshNode, 0))
  }
  return trees
}
