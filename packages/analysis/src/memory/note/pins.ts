import { entry } from './quote.ts'

/** This limit leaves more than half of the smallest note to the user's messages. */
export const MAX_PINS_CHARS = 4000

function writeRules(heading: string, rules: string[]): string {
  return rules.length === 0 ? '' : [heading, ...rules.map((rule) => entry('Rule', rule))].join('\n')
}

/** Pins are never cut, whatever the room. */
export function writePins(pins: string[]): string {
  return writeRules(
    '## Rules that the user has pinned with Tidemark\nThey hold until the user says otherwise.',
    pins,
  )
}

export function writeUnpinned(pins: string[]): string {
  return writeRules('## Rules that the user has unpinned\nThey are no longer pinned.', pins)
}
