/** What a session's first records say about where it came from. */
export type Opening = {
  /** It began by clearing the context. The keys are of the first files that it then changed. */
  cleared?: { fileKeys: number[] }
  /** It was started to carry out a plan. The id is null where the transcript gives none. */
  plan?: { planId: string | null }
  /** Whatever its first prompt names that could be a session's id. */
  namedIds?: string[]
  /** The id in the name of a transcript file that its first prompt names. */
  namedTranscriptId?: string
  /** The handoff note that its first prompt names. */
  noteName?: string
}

/** What a session leaves for a later one to pick up. */
type Legacy = { fileKeys?: number[]; planIds?: string[]; noteNames?: string[] }

/** Stored for every session, so absent clues are left out. */
export type ChainClues = { opening?: Opening; legacy?: Legacy }
