/** People paste a certificate together with its key, which makes a secret of a field that is none otherwise. */
export const holdsPrivateKey = (value: unknown): boolean => typeof value === 'string' && value.includes('PRIVATE KEY-')
