/** Up to ten digits that nobody else will choose. `crypto.randomUUID` needs HTTPS, and routers serve HTTP. */
export const randomId = (): string => `${crypto.getRandomValues(new Uint32Array(1))}`
