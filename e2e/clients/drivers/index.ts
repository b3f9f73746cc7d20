import { codex } from './codex.ts'
import { copilot } from './copilot.ts'

export const DRIVERS = [codex, copilot]
