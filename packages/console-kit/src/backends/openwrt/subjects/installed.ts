import { type Router, unsupported } from '../subject'

/** Fails unless a package's own file is there. Its settings prove nothing: they may be empty, and outlast it. */
export async function requireInstalled(router: Router, path: string): Promise<undefined> {
  if (!(await router.readIfThere('file', 'stat', { path }))) unsupported('file.stat')
}
