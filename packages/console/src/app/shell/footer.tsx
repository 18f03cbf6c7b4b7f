import { footerSlot } from 'virtual:brand'
import type { ReactNode } from 'react'
import type { FooterFact } from '../../brand/footer-facts'
import { useBrand } from '../navigation'
import { useSystemFacts } from '../use-system-facts'
import * as styles from './shell.css'

export function Footer(): ReactNode {
  const facts = useSystemFacts()
  const { footer = Object.keys(facts) as FooterFact[], authorizationLine } = useBrand()
  const shown = footer
    .filter((name) => name !== 'authorization' || authorizationLine !== false)
    .map((name) => facts[name])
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
