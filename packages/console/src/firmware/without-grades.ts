import type { Plugin } from 'vite'

/** An operation's grade is for the docs and `router-console check`. No page reads it. */
export const withoutGrades = (): Plugin => ({
  name: 'without-grades',
  enforce: 'pre',
  transform: {
    filter: { id: /console-kit\/src\/features\/.*\/webapi\.ts$/ },
    handler: (code) => ({ code: code.replace(/, '(spec|assumed)'\)/g, ')'), map: null }),
  },
})
