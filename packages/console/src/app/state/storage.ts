type Area = 'localStorage' | 'sessionStorage'

/** A stored value. Blocked or corrupt storage reads as empty. */
export function load(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`console.${key}`) ?? 'null') ?? undefined
  } catch {
    return undefined
  }
}

/** Stores or removes a value, and says whether that worked. */
export function save(area: Area, key: string, value: unknown): boolean {
  try {
    // In a full storage, an older value must not outlive the one that did not fit.
    window[area].removeItem(`console.${key}`)
    if (value !== undefined) window[area].setItem(`console.${key}`, JSON.stringify(value))
    return true
  } catch {
    return false
  }
}
