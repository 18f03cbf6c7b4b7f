// What JSON cannot hold is written as { $: [kind, content] }.
type Tagged = ['Map', [unknown, unknown][]] | ['Set', unknown[]] | ['number', string] | ['bytes']

function tag(value: unknown): Tagged | undefined {
  if (value instanceof Map) return ['Map', [...value]]
  if (value instanceof Set) return ['Set', [...value]]
  // An upload can be larger than any storage.
  if (value instanceof Uint8Array) return ['bytes']
  return typeof value === 'number' && !Number.isFinite(value) ? ['number', `${value}`] : undefined
}

function untag(tagged: Tagged): unknown {
  if (tagged[0] === 'Map') return new Map(tagged[1])
  if (tagged[0] === 'Set') return new Set(tagged[1])
  return tagged[0] === 'number' ? Number(tagged[1]) : new Uint8Array()
}

export const toSnapshot = (state: object): string =>
  JSON.stringify(state, (_, value) => {
    const tagged = tag(value)
    return tagged ? { $: tagged } : value
  })

export const fromSnapshot = (snapshot: string): unknown =>
  JSON.parse(snapshot, (_, value) => (Array.isArray(value?.$) ? untag(value.$) : value))
