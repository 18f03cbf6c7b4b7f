export type { RestOptions, RestRequest } from './backends/rest/request'
export { type Rest, type RestMapping, rest } from './backends/rest/rest'
