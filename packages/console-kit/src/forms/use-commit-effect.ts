import { useImperativeHandle, useRef } from 'react'

/** `useLayoutEffect` without a cleanup, and without the warning that React 18 gives for it on a server. */
export function useCommitEffect(effect: () => undefined, dependencies: readonly unknown[]): void {
  // biome-ignore lint/correctness/useExhaustiveDependencies: they are the caller's
  useImperativeHandle(useRef(undefined), effect, dependencies)
}
