import type { Lane, LaneItem } from '../sessions/index.ts'

const FINISHED_WORK =
  'added|addressed|applied|built|changed|committed|completed|created|deployed|finished|fixed|implemented|merged|migrated|modified|moved|pushed|refactored|removed|renamed|replaced|resolved|updated'

const CLAIM = new RegExp(
  [
    String.raw`^(?:all )?(?:done|set|fixed|finished|complete)(?:$|[,:]| [-–—])`,
    String.raw`\bI(?:'ve|’ve| have)? (?:now |also |just |successfully )?(?:${FINISHED_WORK})\b`,
    String.raw`\b(?:has|have) been (?:successfully )?(?:${FINISHED_WORK})\b`,
    String.raw`\b(?:is|are) (?:now (?:fixed|working|done|complete|resolved|implemented)\b|(?:fixed|done|complete|resolved)$)`,
    String.raw`(?:\b(?:tests?|checks?|suite|build|everything)|^all) (?:now |all |still |is |are ){0,3}(?:pass(?:es|ed|ing)?|green|succeeds)\b`,
    String.raw`^(?!no |nothing |none )(?:[\w-]+ ){1,4}(?:addressed|fixed|implemented|resolved)$`,
    String.raw`\bsuccessfully (?:${FINISHED_WORK})\b|\b(?:implementation|migration|refactor(?:ing)?) complete$`,
  ].join('|'),
  'i',
)
/** "Fixed the parser" is a claim as a reply's first words, and a changelog's or review's line anywhere else. */
const OPENING_CLAIM = new RegExp(`^(?:${FINISHED_WORK})\\b`, 'i')
const HEDGE =
  /\b(?:not|never|cannot|unable|if|whether|once|when|until|unless|should|would|could|might|will|ensure|verify|make sure)\b|n['’]t\b|\?$/i

/** The sentence in which a reply claims success. Only English is understood. */
export function findClaim(reply: string): string | null {
  const prose = reply.split('```').filter((_, index) => index % 2 === 0)
  const sentences = prose
    .flatMap((text) => text.split(/\n|(?<=[.!?]) /))
    .filter((sentence) => !sentence.startsWith('>'))
    .map((sentence) =>
      sentence
        .replaceAll('*', '')
        .replace(/^[^\p{L}`]+/u, '')
        .trim(),
    )
    .filter((sentence) => sentence !== '')
  const isClaim = (sentence: string, index: number): boolean => {
    const words = sentence.replace(/[.!:]$/, '')
    return (CLAIM.test(words) || (index === 0 && OPENING_CLAIM.test(words))) && !HEDGE.test(words)
  }
  return sentences.find(isClaim) ?? null
}

/** The replies that end a turn: the agent did nothing more before the user spoke or the lane ended. */
export function closingReplies(lane: Lane): LaneItem[] {
  const replies: LaneItem[] = []
  let latest: LaneItem | null = null
  for (const entry of lane.entries) {
    if (entry.type !== 'item') continue
    const isUsersTurn = entry.kind === 'prompt' || entry.kind === 'command' || entry.detail?.isByUser === true
    if (isUsersTurn && latest) replies.push(latest)
    if (entry.kind === 'reply') latest = entry
    else if (isUsersTurn || entry.kind === 'call') latest = null
  }
  return latest ? [...replies, latest] : replies
}
