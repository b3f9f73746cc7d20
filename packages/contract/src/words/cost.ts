/** The words of the Cost and Window pages, which the terminal uses too. */

import type { ContextSource } from '../pages/enums.ts'
import type { RebuildCause } from '../v1/enums.ts'
import { formatShare } from './format.ts'

export const REBUILD_MEANING = 'When the provider’s cache is lost, the whole context is paid for again.'

/** `clause` completes "40% of that …". */
export const REBUILD_CAUSE_WORDS: Record<RebuildCause, { label: string; clause: string; remedy: string }> = {
  compaction: {
    label: 'After a compaction',
    clause: 'followed a compaction',
    remedy: 'Start a new session for each new task.',
  },
  'model-switch': {
    label: 'Model switch',
    clause: 'followed a model switch',
    remedy: 'Pick the model and fast mode when a session starts.',
  },
  idle: {
    label: 'Cache expired',
    clause: 'followed a break that let it expire',
    remedy: 'Finish, compact or hand off a large session before you leave it.',
  },
  shrink: {
    label: 'Context cut',
    clause: 'followed a cut to the context',
    remedy: 'Clearing old results or going back does this. Keep sessions short.',
  },
  'tools-changed': {
    label: 'Tools changed',
    clause: 'followed a change of tools',
    remedy: 'Connect servers and have the agent load its tools early in a session.',
  },
  'system-changed': {
    label: 'System prompt changed',
    clause: 'followed a change of the system prompt',
    remedy: 'Keep the agent open, and change its settings between sessions.',
  },
  'history-changed': {
    label: 'Earlier messages changed',
    clause: 'followed a change to earlier messages',
    remedy: 'Update the agent, and check any proxy that rewrites requests.',
  },
  'effort-switch': {
    label: 'Effort switch',
    clause: 'followed a change of effort',
    remedy: 'Pick the effort when a session starts.',
  },
  restart: {
    label: 'Restart',
    clause: 'followed a restart of the agent',
    remedy: 'Restart or update the agent between sessions.',
  },
  'thinking-dropped': {
    label: 'Thinking dropped',
    clause: 'came from dropped thinking',
    remedy: 'Use Opus 4.5, Sonnet 4.6 or later, which keep it.',
  },
  'new-message': {
    label: 'After a new message',
    clause: 'followed a new message, for no recorded reason',
    remedy: 'Only the pattern is known. Try updating the agent.',
  },
  unexplained: {
    label: 'Unexplained',
    clause: 'has no cause that the transcripts show',
    remedy: 'A provider can drop a cache. If this is frequent, check any proxy.',
  },
}

export const SOURCE_NAMES: Record<ContextSource, string> = {
  standing: 'Standing config',
  summary: 'Summaries',
  prompts: 'Your prompts',
  output: 'Model output',
  reads: 'File reads',
  results: 'Other tool results',
  injected: 'Added by the client',
  unattributed: 'Unattributed',
}

export const MIN_SHARE_OF_SPEND = 0.02
export const LEAST_SAVING = `${formatShare(MIN_SHARE_OF_SPEND)} of your spend`
