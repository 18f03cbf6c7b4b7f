import { type Neighbour, neighbours } from '../model/neighbours'
import { useResource } from './use-resource'

/**
 * The terminals that the router knows, to offer in address and MAC fields.
 *
 * @example
 * <MacField {...form.field('mac')} label="MAC" terminals={useNeighbours()} />
 */
export const useNeighbours = (): readonly Neighbour[] | undefined => useResource(neighbours).value
