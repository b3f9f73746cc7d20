/** Whether what the model still saw holds a fact. */

import { flatten, isEnglish, isName, mayBeTranslated, SHORT_HASH_CHARS, termsOf } from '../prose/terms.ts'
import type { Fact, FactVerdict } from './fact.ts'
import type { Snippet, StillSeen } from './still-seen.ts'

export type Judgement = Pick<FactVerdict, 'fate' | 'closeness'> & { missing?: string[] }
export type Weigh = (term: string) => number

/**
 * Thresholds for `closenessOf`. These constants were chosen on the working labels, and are checked on those kept aside.
 */
const KEPT_CLOSENESS = 0.38
const BLURRED_CLOSENESS = 0.2
/** This threshold is low, since a sentence of the user's that is called missing is shown to them as such. */
const SENTENCE_CLOSENESS = 0.24
/** Half of twenty terms is better evidence than half of four. */
const USUAL_TERM_COUNT = 12
const TERM_COUNT_POWER = 0.35
/** A second summary is written from the first, so words that it no longer shares are seldom paraphrased. */
const FADING_FACTOR = 0.6
const UNFADED_SHARE = 0.9
const VERBATIM_SHARE = 0.85
const COMMIT_SHARE = 0.55
/** A whole file holds many words by chance. */
const DOCUMENT_SHARE = 0.95
const MIN_DOCUMENT_TERM_COUNT = 4
const NAME_WEIGHT = 1.5

export const KEPT: Judgement = { fate: 'kept' }
const BLURRED: Judgement = { fate: 'blurred' }
const LOST: Judgement = { fate: 'lost' }
export const UNKNOWN: Judgement = { fate: null }

/** A term that most of the facts have says little about any one of them. */
export function weighTerms(facts: Fact[]): Weigh {
  const counts = new Map<string, number>()
  for (const { terms } of facts) for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1)
  return (term) => Math.log(1 + facts.length / (counts.get(term) ?? 1)) * (isName(term) ? NAME_WEIGHT : 1)
}

function shareOf(terms: string[], weigh: Weigh, isHeld: (term: string) => boolean): number {
  const sum = (some: string[]): number => some.reduce((total, term) => total + weigh(term), 0)
  return terms.length === 0 ? 0 : sum(terms.filter(isHeld)) / sum(terms)
}

/** The share of the terms in the snippet that holds the most. `among` narrows the search to some snippets. */
function bestShare(terms: string[], seen: StillSeen, weigh: Weigh, among?: Snippet[]): number {
  const weights = new Float64Array(seen.snippetCount)
  const touched: Snippet[] = []
  for (const term of terms) {
    const weight = weigh(term)
    for (const snippet of seen.snippetsByTerm.get(term) ?? []) {
      const sum = weights[snippet.index] ?? 0
      if (sum === 0) touched.push(snippet)
      weights[snippet.index] = sum + weight
    }
  }
  const most = (among ?? touched).reduce((best, { index }) => Math.max(best, weights[index] ?? 0), 0)
  return most === 0 ? 0 : most / terms.reduce((sum, term) => sum + weigh(term), 0)
}

/** `share` is of the claim's terms. The whole text is tried too, with its names in parts, as prose would have them. */
function closenessOf(
  { text, terms }: Pick<Fact, 'text' | 'terms'>,
  share: number,
  seen: StillSeen,
  weigh: Weigh,
): number {
  if (share >= VERBATIM_SHARE) return 1
  const words = [...termsOf(text, { hasParts: true })].filter((term) => !isName(term))
  const wordShare = bestShare(words, seen, weigh)
  return ((share + wordShare) / 2) * (terms.size / USUAL_TERM_COUNT) ** TERM_COUNT_POWER
}

function isInDocument(terms: string[], { documents }: StillSeen, weigh: Weigh): boolean {
  return (
    terms.length >= MIN_DOCUMENT_TERM_COUNT &&
    documents.some((hasTerm) => shareOf(terms, weigh, hasTerm) >= DOCUMENT_SHARE)
  )
}

/** A text that the summary may have translated cannot be checked by its words. */
const isBeyondChecking = (text: string, seen: StillSeen): boolean => !seen.isForeign && mayBeTranslated(text)

/** Whether one passage of what the model still saw has enough of the words of a short text. */
export function isInOtherWords(text: string, seen: StillSeen, weigh: Weigh): boolean {
  const terms = termsOf(text)
  const share = bestShare([...terms], seen, weigh)
  return (
    closenessOf({ text, terms }, share, seen, weigh) >= SENTENCE_CLOSENESS ||
    isInDocument([...terms], seen, weigh)
  )
}

/** Judges a message a sentence at a time, so that one rule cannot go unnoticed in a long message. */
function judgeMessage({ text, sentences }: Fact, seen: StillSeen, weigh: Weigh): Judgement {
  const unquoted = sentences.filter((sentence) => !seen.flatSummary.includes(flatten(sentence)))
  const unfound = unquoted.filter((sentence) => !isInOtherWords(sentence, seen, weigh))
  if (unfound.length === 0) return KEPT
  const missing = unfound.filter((sentence) => !isBeyondChecking(sentence, seen))
  // A short sentence may not show its language, where the whole message does.
  if (missing.length === 0 || (!seen.isForeign && !isEnglish(text))) return UNKNOWN
  return missing.length === sentences.length ? { ...LOST, missing } : { ...BLURRED, missing }
}

function judgeClaim(fact: Fact, seen: StillSeen, weigh: Weigh, earlier: FactVerdict | null): Judgement {
  const terms = [...fact.terms]
  const share = bestShare(terms, seen, weigh)
  const plainCloseness = closenessOf(fact, share, seen, weigh)
  const isFading =
    earlier && (earlier.fate !== 'kept' || plainCloseness < (earlier.closeness ?? 1) * UNFADED_SHARE)
  const closeness = plainCloseness * (isFading ? FADING_FACTOR : 1)
  if (closeness >= KEPT_CLOSENESS) return { ...KEPT, closeness }
  if (isInDocument(terms, seen, weigh)) return KEPT
  if (closeness >= BLURRED_CLOSENESS) return { ...BLURRED, closeness }
  const names = terms.filter(isName)
  const isNamed = names.length > 0 && names.every((name) => seen.snippetsByTerm.has(name))
  return isNamed ? BLURRED : LOST
}

/** A command counts as kept only nearly word for word, since half a command is another command. */
function judgeWorkingCommand({ terms }: Fact, seen: StillSeen, weigh: Weigh): Judgement {
  const share = bestShare([...terms], seen, weigh)
  return share >= VERBATIM_SHARE ? KEPT : LOST
}

/** A commit is kept only with its hash and its claim together. */
function judgeCommit(fact: Fact, hash: string, seen: StillSeen, weigh: Weigh): Judgement {
  const hashTerm = `#${hash.slice(0, SHORT_HASH_CHARS)}`
  const terms = [...fact.terms].filter((term) => term !== hashTerm)
  const naming = seen.snippetsByTerm.get(hashTerm)
  const share = bestShare(terms, seen, weigh, naming)
  if (naming) return share >= COMMIT_SHARE || terms.length === 0 ? KEPT : BLURRED
  return share >= COMMIT_SHARE ? BLURRED : LOST
}

type IsWhole = (before: string, after: string) => boolean

/** Judges a fact that is no more than a name, such as a file or a ticket. */
function findName(name: string, { text }: StillSeen, isWhole: IsWhole): Judgement {
  const lower = name.toLowerCase()
  // macOS may spell a file's accents as separate marks.
  for (const wanted of new Set([lower, lower.normalize('NFC'), lower.normalize('NFD')]))
    for (let start = text.indexOf(wanted); start !== -1; start = text.indexOf(wanted, start + 1)) {
      const end = start + wanted.length
      if (isWhole(text.slice(Math.max(0, start - 8), start), text.charAt(end))) return KEPT
    }
  return LOST
}

function judgeFile(path: string, seen: StillSeen): Judgement {
  if (seen.reattachedPaths.has(path.normalize())) return KEPT
  const [folder = '', name = path] = path.includes('/') ? path.split('/').slice(-2) : []
  const withFolder = findName(
    `${folder}/${name}`,
    seen,
    (before, after) => !/[\w-]$/.test(before) && !/\w/.test(after),
  )
  // The bare name counts, but not the same name in another folder.
  return withFolder.fate === 'kept'
    ? withFolder
    : findName(name, seen, (before, after) => !/[\w/-]$/.test(before) && !/\w/.test(after))
}

function judgeReference(id: string, seen: StillSeen): Judgement {
  const isNumber = id.startsWith('#')
  return findName(
    isNumber ? id.slice(1) : id,
    seen,
    (before, after) => !/\d/.test(after) && (!isNumber || /(?:[#!/]|pr |issue )$/.test(before)),
  )
}

/** `earlier` is what the round before did, if only its summary carried the fact here. */
export function judgeFact(fact: Fact, seen: StillSeen, weigh: Weigh, earlier: FactVerdict | null): Judgement {
  const { kind, subject, item, repeats } = fact
  if (seen.preserved.has(item) || repeats.some((repeat) => seen.preserved.has(repeat))) return KEPT
  if (kind === 'instruction') return judgeMessage(fact, seen, weigh)
  if (kind === 'command') return judgeWorkingCommand(fact, seen, weigh)
  if (kind === 'file-edited' || kind === 'file-read') return judgeFile(subject ?? '', seen)
  if (kind === 'reference') return judgeReference(subject ?? '', seen)
  const judgement =
    kind === 'commit' && subject !== null
      ? judgeCommit(fact, subject, seen, weigh)
      : judgeClaim(fact, seen, weigh, earlier)
  if (judgement.fate === 'kept')
    // A summary cannot bring back what the one before it had blurred.
    return earlier?.fate === 'blurred' ? { ...judgement, fate: 'blurred' } : judgement
  return isBeyondChecking(fact.text, seen) ? UNKNOWN : judgement
}
