import { program } from './commands'
import { runProgram } from './program'

await runProgram(program)
