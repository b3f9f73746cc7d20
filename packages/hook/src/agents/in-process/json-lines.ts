/** The hook's side of `call-hook.ts`: one JSON value a line, each way. */
import { readSync, writeSync } from 'node:fs'
import { asObject } from '@tidemark/transcripts/json'
import type { Protocol } from '../../agent.ts'
import { parsePayload, requiredText } from '../payload.ts'
import type { HookLine, PluginCall, PluginReply } from './call-hook.ts'

const CHUNK_BYTES = 65_536
const NEWLINE = 10

/** The plugin writes a line only when it is asked, so nothing is read past the line's end. */
function readLine(): string {
  const chunks: Buffer[] = []
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES)
  for (let size = readSync(0, buffer); size > 0; size = readSync(0, buffer)) {
    chunks.push(Buffer.from(buffer.subarray(0, size)))
    if (buffer[size - 1] === NEWLINE) break
  }
  return Buffer.concat(chunks).toString()
}

/** Ends the hook if the client has quit meanwhile, which is no fault. */
export function askPlugin<Question, Reply>(question: Question): Reply {
  let text = ''
  try {
    writeSync(1, `${JSON.stringify({ question } satisfies HookLine<Question>)}\n`)
    text = readLine()
  } catch (error) {
    if (!/^(?:EPIPE|ECONNRESET|EOF)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error
  }
  if (!text.endsWith('\n')) process.exit(0)
  const line = JSON.parse(text) as PluginReply<Reply>
  if ('error' in line) throw new Error(line.error)
  return line.reply
}

export const protocol: Protocol = {
  readInput: readLine,
  readCall(input) {
    const payload = parsePayload(input)
    for (const key of ['sessionId', 'projectFolder']) requiredText(asObject(payload.session), key)
    requiredText(asObject(payload.event), 'type')
    return {
      ...(payload as PluginCall),
      writeAnswer: (answer) => JSON.stringify({ answer } satisfies HookLine<never>),
    }
  },
}
