import { opencode } from '@tidemark/transcripts/opencode/reader'
import type { Conversation } from '../../agent.ts'
import { leaveOutKept, MAX_FOR_MODEL_CHARS } from '../in-process/kept-messages.ts'
import { readMessages } from './messages.ts'

export const conversation: Conversation = {
  ...opencode,
  read: readMessages,
  maxForModelChars: MAX_FOR_MODEL_CHARS,
  leaveOutKept,
}
