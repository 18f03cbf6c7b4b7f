// What a firmware holds. Its build answers each call whose arguments are plain strings, and what a false one guards
// leaves the image. Anywhere else, everything is there.

/** Whether the image binds a resource. */
export const hasResource = (_id: string): boolean => true

/** Whether the image has a tab. The menu file or a role may still hide it. */
export const hasTab = (_route: string): boolean => true

/** Whether Home has a card. */
export const hasCard = (_id: string): boolean => true

/** Whether the brand's `fields` leave a field in sight on any of these resources. */
export const hasField = (_field: string, ..._resources: string[]): boolean => true

/** Whether the brand brings components of its own, which may use any part of the kit. */
export const hasOwnCode = (): boolean => true
