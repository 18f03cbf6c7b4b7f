// A CGI program that hands its request to the simulator whose URL it is given.
import { buffer } from 'node:stream/consumers'

const { REQUEST_METHOD: method, QUERY_STRING, CONTENT_TYPE = '' } = process.env
const content = method === 'POST' && { body: await buffer(process.stdin), headers: { 'content-type': CONTENT_TYPE } }
const reply = await fetch(`${process.argv[2]}cgi-bin/webapi?${QUERY_STRING}`, { method, ...content })
process.stdout.write(`Content-Type: application/json\r\n\r\n${await reply.text()}`)
