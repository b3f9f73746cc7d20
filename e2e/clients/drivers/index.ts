import { codex } from './codex.ts'
import { copilot } from './copilot.ts'
import { opencode } from './opencode.ts'
import { pi } from './pi.ts'

export const DRIVERS = [codex, copilot, opencode, pi]
