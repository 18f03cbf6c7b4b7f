import { useEffect } from 'react'
import { useBrand } from './navigation'

export function usePageTitle(title: string): void {
  const { name } = useBrand()
  useEffect(() => {
    document.title = `${title} – ${name}`
  }, [title, name])
}
