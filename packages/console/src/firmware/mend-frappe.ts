import type { Plugin } from 'vite'

const EARLY_USE = 'heatmap: HEATMAP_DISTRIBUTION_SIZE'

/** frappe-charts' source reads one constant before declaring it, which only bundling hides. We draw no heat map. */
export const mendFrappe = (): Plugin => ({
  name: 'mend-frappe',
  transform: {
    filter: { id: /frappe-charts\/src\/js\/utils\/constants\.js/ },
    handler(code) {
      if (!code.includes(EARLY_USE)) throw new Error('frappe-charts has changed; update or remove mend-frappe.ts.')
      return code.replace(EARLY_USE, 'heatmap: 0')
    },
  },
})
