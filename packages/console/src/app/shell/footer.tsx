import { footerSlot } from 'virtual:brand'
import type { ReactNode } from 'react'
import { useBrand } from '../navigation'
import { useSystemFacts } from '../use-system-facts'
import * as styles from './shell.css'

export function Footer(): ReactNode {
  const { authorization, ...facts } = useSystemFacts()
  const shown = [...Object.values(facts), ...(useBrand().authorizationLine === false ? [] : [authorization])]
  return (
    <footer>
      {footerSlot && <div className={styles.facts}>{footerSlot}</div>}
      <dl className={styles.facts}>
        {shown.map(
          ([label, value]) =>
            value && (
              <div key={label} className={styles.fact}>
                <dt>{label}</dt>
                <dd className={styles.factValue}>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </footer>
  )
}
