import type { Host } from '@router/console-kit'
import type { Plugin } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import { holds } from '../features/selection'
import { asBound } from './binding-tables'
import type { BrandContext } from './brand-modules'
import { hasOwnCode, isOurs } from './stock-code'

type Answer = (brand: LoadedBrand, ...names: string[]) => boolean

const ANSWERS: Readonly<Record<string, Answer>> = {
  hasResource: ({ selection }, id) => holds(selection, id),
  hasTab: ({ selection }, route) => selection.tabs.some((tab) => tab.route === route),
  hasCard: ({ selection }, id) => selection.cards?.some((card) => card.id === id) ?? true,
  hasField: ({ fields }, field, ...resources) =>
    resources.some((id) => (fields as Host['fields'])?.[id]?.[field] !== 'hidden'),
  hasOwnCode,
}

const QUESTION = new RegExp(`\\b(${Object.keys(ANSWERS).join('|')})\\(((?:'[^']+',? ?)*)\\)`, 'g')

/** Source with the answers in place of the questions of the kit's `host/image-contents.ts`. */
export const withAnswers = (code: string, brand: LoadedBrand): string =>
  code.replace(QUESTION, (_call, question: string, list: string) => {
    const names = list.match(/(?<=')[^', ]+(?=')/g) ?? []
    return `${ANSWERS[question]?.(brand, ...names)}`
  })

/** Lets the bundler drop the code and texts that an image has no use for. */
export const answerImageContents = (context: BrandContext): Plugin => ({
  name: 'image-contents',
  enforce: 'pre',
  transform: {
    filter: { code: '/image-contents' },
    handler: (code, file) => (isOurs(file) ? { code: withAnswers(code, asBound(context)), map: null } : null),
  },
})
