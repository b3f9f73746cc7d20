import { keepCurrentBranch } from '@tidemark/transcripts/pi/branch'
import { pi } from '@tidemark/transcripts/pi/reader'
import type { Conversation } from '../../agent.ts'
import { fromReader } from '../from-reader.ts'
import { leaveOutKept, MAX_FOR_MODEL_CHARS } from '../in-process/kept-messages.ts'

const whole = fromReader(pi)

export const conversation: Conversation = {
  ...whole,
  read: (session) => keepCurrentBranch(session.transcriptPath, whole.read(session)),
  maxForModelChars: MAX_FOR_MODEL_CHARS,
  leaveOutKept,
}
