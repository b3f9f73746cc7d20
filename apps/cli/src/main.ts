import { BadQuery } from '@tidemark/reports/errors'
import { CommanderError } from 'commander'
import { buildProgram } from './program.ts'
import { recovering } from './recovering.ts'
import { handleStopSignals } from './signals.ts'
import { tell } from './terminal/output.ts'

const [FAILURE, WRONG_USAGE] = [1, 2]

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') tell(`error: Could not write the result: ${error.message}`)
  process.exit(error.code === 'EPIPE' ? 0 : FAILURE)
})

handleStopSignals()
recovering(() => buildProgram().parseAsync()).catch((error: unknown) => {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE
  else {
    tell(`error: ${error instanceof Error ? error.message : String(error)}`)
    process.exitCode = error instanceof BadQuery ? WRONG_USAGE : FAILURE
  }
})
