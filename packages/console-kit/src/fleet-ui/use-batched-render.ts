import { useEffect, useMemo, useReducer } from 'react'

const BATCH_MS = 200

/** A function that asks for a render. However many routers answer, there are at most five renders a second. */
export function useBatchedRender(): () => void {
  const [, render] = useReducer((count: number) => count + 1, 0)
  const batch = useMemo(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function cancel() {
      clearTimeout(timer)
      timer = undefined
    }
    function request() {
      timer ??= setTimeout(() => {
        cancel()
        render()
      }, BATCH_MS)
    }
    return { request, cancel }
  }, [])
  useEffect(() => batch.cancel, [batch])
  return batch.request
}
