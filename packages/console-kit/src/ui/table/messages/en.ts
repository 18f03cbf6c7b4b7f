import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('table', {
  search: 'Search',
  empty: 'Nothing here yet.',
  noMatch: 'Nothing matches your search.',
  previous: 'Previous',
  next: 'Next',
  page: 'Page {page:number} of {pages:number}',
  details: 'Details',
  sort: 'Sort',
})
