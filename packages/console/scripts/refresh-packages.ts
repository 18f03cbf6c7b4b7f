// Runs `npm run build:packages`, unless the last run had the same sources and its output is untouched.
// Installing and testing both need the build, and npm prepares an install from git twice.
import { execSync } from 'node:child_process'
import { ROOT } from './images'
import { buildIfStale } from './stale-build'

if (!buildIfStale(ROOT, () => execSync('npm run build:packages', { cwd: ROOT, stdio: 'inherit' })))
  console.log('The packages are built already.')
