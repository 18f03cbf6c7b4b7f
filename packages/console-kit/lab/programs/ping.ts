import type { Host } from '../harness/host'

/** Whether one ping is answered within a second. */
export const reaches = async (host: Host, address: string): Promise<boolean> =>
  !(await host.run('busybox', 'ping', '-c1', '-W1', address)).code
