import { brand, headerSlot } from 'virtual:brand'
import { Button, changePassword, Dialog, factoryReset, RestartButton, reboot, useMessages } from '@router/console-kit'
import { HAS_FIRST_LOGIN, HAS_ROLES, Icon, MAY_ROLL_BACK, maySee, useAccess } from '@router/console-kit/unstable'
import { type ReactNode, useState } from 'react'
import { messages } from '../messages/en'
import { HOME, useBrand, useTab } from '../navigation'
import { SearchButton } from '../search/search-button'
import { device } from '../state/device'
import { signOut } from '../state/sign-out'
import { showToast } from '../state/toast'
import { Dropdown } from './dropdown'
import * as styles from './header.css'
import { LazyDialog } from './lazy-dialog'
import { Preferences } from './preferences'

const MENU = 'M4 6h16M4 12h16M4 18h16'
const POWER = 'M12 3v9M7 6a8 8 0 1 0 10 0'
const PERSON = 'M12 4a4 4 0 1 0 .01 0zM4 21c1-8 15-8 16 0'

interface HeaderProps {
  menuOpen: boolean
  onToggleMenu(): void
  children: ReactNode
}

export function Header({ menuOpen, onToggleMenu, children }: HeaderProps): ReactNode {
  const t = useMessages(messages)
  const { name, logo } = useBrand()
  const timedRestart = useTab('/system/settings')
  const access = useAccess()
  const hasSystemMenu = !HAS_ROLES || timedRestart || maySee(access, reboot) || maySee(access, factoryReset)
  const [changingPassword, setChangingPassword] = useState(false)
  const [systemOpen, setSystemOpen] = useState(false)
  const [userOpen, setUserOpen] = useState(false)
  const mayChangePassword = !HAS_ROLES || maySee(access, changePassword)
  const closeDialog = () => setChangingPassword(false)

  function openPasswordDialog() {
    setUserOpen(true)
    setChangingPassword(true)
  }

  async function signOutAndTell() {
    if (MAY_ROLL_BACK && device.unconfirmed.get()) showToast(t.signOutWaits(), 'warning')
    if (await signOut()) showToast(t.signedOut())
    else showToast(t.signOutUnconfirmed(), 'warning')
  }

  return (
    <header className={styles.header}>
      {children}
      <button
        type="button"
        className={styles.menuToggle}
        aria-label={t.menu()}
        aria-expanded={menuOpen}
        onClick={onToggleMenu}
      >
        <Icon path={MENU} />
      </button>
      <a className={styles.home} href={`#${HOME}`}>
        <img className={styles.logo} src={logo} alt="" />
        {name}
      </a>
      {headerSlot}
      <SearchButton
        actions={{
          openSystem: (!HAS_ROLES || maySee(access, reboot)) && (() => setSystemOpen(true)),
          openUser: () => setUserOpen(true),
          changePassword: mayChangePassword && openPasswordDialog,
          signOut: signOutAndTell,
        }}
      />
      {hasSystemMenu && (
        <Dropdown label={t.system()} icon={POWER} open={systemOpen} setOpen={setSystemOpen}>
          <RestartButton kind="reboot" tone="quiet" />
          <RestartButton kind="reset" tone="quiet" />
          {timedRestart && (
            <Button tone="quiet" onClick={() => location.assign(`#${timedRestart.route}`)}>
              {t.timedRestart()}
            </Button>
          )}
        </Dropdown>
      )}
      <Dropdown label={t.user()} icon={PERSON} open={userOpen} setOpen={setUserOpen}>
        <Preferences />
        {mayChangePassword && (
          <Button tone="quiet" onClick={openPasswordDialog}>
            {t.changePassword()}
          </Button>
        )}
        <Button tone="quiet" onClick={signOutAndTell}>
          {t.signOut()}
        </Button>
        {changingPassword && (
          <LazyDialog title={t.changePassword()} onClose={closeDialog}>
            {({ PasswordForm }) => (
              <Dialog title={t.changePassword()} onClose={closeDialog}>
                <PasswordForm
                  {...(HAS_FIRST_LOGIN && { refused: brand.knownPasswords })}
                  onCancel={closeDialog}
                  onDone={() => {
                    closeDialog()
                    showToast(t.passwordUpdated())
                  }}
                />
              </Dialog>
            )}
          </LazyDialog>
        )}
      </Dropdown>
    </header>
  )
}
