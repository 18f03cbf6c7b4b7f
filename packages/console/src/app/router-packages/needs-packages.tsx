import { Button, Card, Inline, Loaded, Note, Stack, useMessages, useResource } from '@router/console-kit'
import type { RouterPackage } from '@router/console-kit/manifests'
import { Fragment, type ReactNode, useState } from 'react'
import { messages } from './messages/en'
import { installCommand, type PackageState, routerPackages } from './model'
import * as styles from './needs-packages.css'

interface NeedsPackagesProps {
  packages: readonly RouterPackage[]
  children: ReactNode
}

/** Shows a tab's page if the router has its packages, and otherwise how to install them. */
export function NeedsPackages({ packages, children }: NeedsPackagesProps): ReactNode {
  const t = useMessages(messages)
  const state = useResource(routerPackages)
  const [search, setSearch] = useState<'running' | 'over'>()

  async function lookAgain() {
    setSearch('running')
    await state.refresh()
    setSearch('over')
  }

  function page({ manager, missing }: PackageState) {
    const absent = packages.filter(({ name }) => missing.includes(name))
    if (!absent.length) return children
    const names = absent.map(({ name }) => name)
    const worksInPart = absent.every(({ extra }) => extra)
    const list = { names: names.join(', ') }
    return (
      <Stack>
        {worksInPart && children}
        <Card title={t.title()} description={worksInPart ? t.partNeeds(list) : t.pageNeeds(list)}>
          <Note>{t.howToInstall()}</Note>
          <code className={styles.command}>
            {installCommand(manager, names)
              .split(' ')
              .map((word, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: words repeat
                <Fragment key={index}>
                  {index > 0 && ' '}
                  <span className={styles.word}>{word}</span>
                </Fragment>
              ))}
          </code>
          <Note>{t.afterUpgrade()}</Note>
          <Inline>
            <Button busy={search === 'running'} onClick={lookAgain}>
              {t.lookAgain()}
            </Button>
            <span role="status">{search === 'over' && !state.error && t.stillMissing()}</span>
          </Inline>
        </Card>
      </Stack>
    )
  }

  return <Loaded state={state}>{page}</Loaded>
}
