import type { Plugin } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import { checkFilesOf, checkListCode } from '../features/checks'

/** Replaces the kit's list of checks with those of the features in the image. */
export const brandChecks = ({ selection }: LoadedBrand): Plugin => ({
  name: 'brand-checks',
  enforce: 'pre',
  load: {
    filter: { id: /console-kit\/src\/stock\/checks\.ts$/ },
    handler: () => checkListCode(checkFilesOf(selection.features)),
  },
})
