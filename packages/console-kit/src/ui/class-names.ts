/** What every component takes. */
export interface StyleProps {
  className?: string
}

export const classNames = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ')
