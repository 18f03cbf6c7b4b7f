// A page on plain HTTP has no `crypto.subtle`, so X25519 is worked out here, by the ladder of RFC 7748.

const PRIME = 2n ** 255n - 19n
const KEY_BYTES = 32

const toBase64 = (bytes: Iterable<number>): string => btoa(String.fromCharCode(...bytes))

/** 32 bytes in base64, as `wg` reads them. */
export const isKey = (text: string): boolean => /^[A-Za-z\d+/]{42}[AEIMQUYcgkosw048]=$/.test(text)

/** A random private key. WireGuard sets the bits that the curve fixes. */
export const newPrivateKey = (): string => toBase64(crypto.getRandomValues(new Uint8Array(KEY_BYTES)))

function inverseOf(value: bigint): bigint {
  let power = 1n
  for (const bit of (PRIME - 2n).toString(2)) power = (power * power * (bit === '1' ? value : 1n)) % PRIME
  return power
}

type Point = readonly [x: bigint, z: bigint]

function doubled([x, z]: Point): Point {
  const [sum, difference] = [(x + z) ** 2n, (x - z) ** 2n]
  const gap = sum - difference
  return [(sum * difference) % PRIME, (gap * (sum + 121_665n * gap)) % PRIME]
}

/** The sum of two points that differ by the base point, 9. */
function added([x1, z1]: Point, [x2, z2]: Point): Point {
  const [one, other] = [(x2 - z2) * (x1 + z1), (x2 + z2) * (x1 - z1)]
  return [(one + other) ** 2n % PRIME, (9n * (one - other) ** 2n) % PRIME]
}

/** What `wg pubkey` prints. */
export function publicKeyOf(privateKey: string): string {
  const number = [...atob(privateKey)].reduceRight((sum, byte) => sum * 256n + BigInt(byte.charCodeAt(0)), 0n)
  const scalar = (number & (2n ** 254n - 8n)) | (2n ** 254n)
  let [low, high]: [Point, Point] = [
    [1n, 0n],
    [9n, 1n],
  ]
  for (const bit of scalar.toString(2))
    [low, high] = bit === '1' ? [added(low, high), doubled(high)] : [doubled(low), added(low, high)]
  const x = (low[0] * inverseOf(low[1])) % PRIME
  return toBase64(Array.from({ length: KEY_BYTES }, (_, index) => Number((x >> BigInt(8 * index)) & 255n)))
}
