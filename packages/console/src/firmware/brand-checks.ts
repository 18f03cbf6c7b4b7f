import type { Plugin } from 'vite'
import { checkFilesOf, checkListCode } from '../features/checks'
import { asBound } from './binding-tables'
import type { BrandContext } from './brand-modules'

/** Replaces the kit's list of checks with those of the features in the image. */
export const brandChecks = (context: BrandContext): Plugin => ({
  name: 'brand-checks',
  enforce: 'pre',
  load: {
    filter: { id: /console-kit\/src\/stock\/checks\.ts$/ },
    handler: () => checkListCode(checkFilesOf(asBound(context).selection.features)),
  },
})
