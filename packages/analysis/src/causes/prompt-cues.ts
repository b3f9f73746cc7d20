/** What a prompt's wording says about whether it needs what came before. The phrases are English only. */

const OPENING_WORD_COUNT = 8
const OPENING_CHARS = 120
/** Words of five letters or more carry the topic, and their first six letters survive inflection. */
const TOPIC_WORD = /\p{L}{5,}/gu
const STEM_CHARS = 6
const MAX_FAMILIAR_SHARE = 0.5

const ANNOUNCEMENT =
  /\b(?:unrelated|separately|something (?:else|different)|(?:new|next|another|different|separate) (?:task|topic|feature|ticket))\b/i
const REFERENCE =
  /^(?:but|and|yes|no|why)\b|\b(?:it|this|that|these|those|them|above|again|still|same|also|the (?:changes?|fix|new))\b/i

/** The hook saves topics unmasked, so each is a checksum too short to give its word back. */
const checksumOf = (stem: string): string =>
  String(Array.from(stem).reduce((sum, letter) => (sum * 131 + (letter.codePointAt(0) ?? 0)) % 65_521, 0))

export function topicsOf(text: string | null): string[] {
  return (text?.toLowerCase().match(TOPIC_WORD) ?? []).map((word) => checksumOf(word.slice(0, STEM_CHARS)))
}

export function announcesNewTask(prompt: string): boolean {
  return ANNOUNCEMENT.test(prompt.slice(0, OPENING_CHARS))
}

/** It does not open by pointing back, and its topic words are mostly new. */
export function standsAlone(prompt: string, earlierTopics: ReadonlySet<string>): boolean {
  const opening = prompt.slice(0, OPENING_CHARS).split(/\s+/).slice(0, OPENING_WORD_COUNT).join(' ')
  const topics = [...new Set(topicsOf(prompt))]
  const familiarCount = topics.filter((topic) => earlierTopics.has(topic)).length
  return !REFERENCE.test(opening) && topics.length > 0 && familiarCount <= topics.length * MAX_FAMILIAR_SHARE
}
