/** Whether what the model still saw holds a fact. */
import type { Fact, Fate, Span, Verdict } from './ledger.ts'
import type { StillSeen, Window } from './still-seen.ts'
import { isEnglish, isName, SHORT_HASH_CHARS, termsOf } from './terms.ts'

export type Finding = Pick<Verdict, 'fate' | 'keptIn' | 'closeness'>
type Weigh = (term: string) => number

/** Of `closenessOf`. These constants were chosen on the working labels, and are checked on those kept aside. */
const KEPT_CLOSENESS = 0.38
const BLURRED_CLOSENESS = 0.2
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

const LOST: Finding = { fate: 'lost', keptIn: null }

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

/** `among` narrows the search to some windows. */
function bestWindow(
  terms: string[],
  seen: StillSeen,
  weigh: Weigh,
  among?: Window[],
): [Window | null, number] {
  const weights = new Float64Array(seen.windowCount)
  const touched: Window[] = []
  for (const term of terms) {
    const weight = weigh(term)
    for (const window of seen.windowsByTerm.get(term) ?? []) {
      const sum = weights[window.index] ?? 0
      if (sum === 0) touched.push(window)
      weights[window.index] = sum + weight
    }
  }
  let [best, bestWeight]: [Window | null, number] = [null, 0]
  for (const window of among ?? touched) {
    const weight = weights[window.index] ?? 0
    // Of equal windows the last starts closest to the words that match.
    if (weight < bestWeight) continue
    best = window
    bestWeight = weight
  }
  return [best, best ? shareOf(terms, weigh, (term) => best.terms.has(term)) : 0]
}

const found = (fate: Fate, window: Window | null): Finding => ({
  fate,
  keptIn: window && { place: window.place, span: window.span },
})

/** `share` is of the claim's terms. The whole text is tried too, with its names in parts, as prose would have them. */
function closenessOf({ text, terms }: Fact, share: number, seen: StillSeen, weigh: Weigh): number {
  if (share >= VERBATIM_SHARE) return 1
  const words = [...termsOf(text, { hasParts: true })].filter((term) => !isName(term))
  const [, wordShare] = bestWindow(words, seen, weigh)
  return ((share + wordShare) / 2) * (terms.size / USUAL_TERM_COUNT) ** TERM_COUNT_POWER
}

function judgeClaim(fact: Fact, seen: StillSeen, weigh: Weigh, earlier: Finding | null): Finding {
  const terms = [...fact.terms]
  const [window, share] = bestWindow(terms, seen, weigh)
  const plainCloseness = closenessOf(fact, share, seen, weigh)
  const isFading =
    earlier && (earlier.fate !== 'kept' || plainCloseness < (earlier.closeness ?? 1) * UNFADED_SHARE)
  const closeness = plainCloseness * (isFading ? FADING_FACTOR : 1)
  if (closeness >= KEPT_CLOSENESS) return { ...found('kept', window), closeness }
  const document = seen.documents.find(({ hasTerm }) => shareOf(terms, weigh, hasTerm) >= DOCUMENT_SHARE)
  if (document && terms.length >= MIN_DOCUMENT_TERM_COUNT)
    return { fate: 'kept', keptIn: { place: document.place, span: null } }
  // A translation has none of the words.
  const isProse = fact.source !== 'tool' || fact.kind === 'task'
  if (isProse && !seen.hasOtherLanguage && !isEnglish(fact.text)) return { fate: null, keptIn: null }
  if (closeness >= BLURRED_CLOSENESS) return { ...found('blurred', window), closeness }
  const names = terms.filter(isName)
  const isNamed = names.length > 0 && names.every((name) => seen.windowsByTerm.has(name))
  return isNamed ? found('blurred', bestWindow(names, seen, weigh)[0]) : LOST
}

/** Half a command is another command. */
function judgeCommand({ terms }: Fact, seen: StillSeen, weigh: Weigh): Finding {
  const [window, share] = bestWindow([...terms], seen, weigh)
  return share >= VERBATIM_SHARE ? found('kept', window) : LOST
}

/** A commit is kept only with its hash and its claim together. */
function judgeCommit(fact: Fact, hash: string, seen: StillSeen, weigh: Weigh): Finding {
  const hashTerm = `#${hash.slice(0, SHORT_HASH_CHARS)}`
  const terms = [...fact.terms].filter((term) => term !== hashTerm)
  const naming = seen.windowsByTerm.get(hashTerm)
  const [window, share] = bestWindow(terms, seen, weigh, naming)
  if (naming) return found(share >= COMMIT_SHARE || terms.length === 0 ? 'kept' : 'blurred', window)
  return share >= COMMIT_SHARE ? found('blurred', window) : LOST
}

type IsWhole = (before: string, after: string) => boolean

function findSpan(wanted: string, text: string, isWhole: IsWhole): Span | null {
  for (let start = text.indexOf(wanted); start !== -1; start = text.indexOf(wanted, start + 1)) {
    const end = start + wanted.length
    if (isWhole(text.slice(Math.max(0, start - 8), start), text.charAt(end))) return { start, end }
  }
  return null
}

/** For a fact that is no more than a name. */
function findName(name: string, seen: StillSeen, isWhole: IsWhole): Finding {
  const lower = name.toLowerCase()
  // macOS may spell a file's accents as separate marks. Respelling the summary instead would move its spans.
  for (const wanted of new Set([lower, lower.normalize('NFC'), lower.normalize('NFD')])) {
    const span = findSpan(wanted, seen.text, isWhole)
    if (!span) continue
    const isInSummary = span.end <= seen.summary.length
    return {
      fate: 'kept',
      keptIn: isInSummary ? { place: 'summary', span } : { place: 'preserved', span: null },
    }
  }
  return LOST
}

function judgeFile(path: string, seen: StillSeen): Finding {
  if (seen.reattachedPaths.has(path.normalize()))
    return { fate: 'kept', keptIn: { place: 'reattached', span: null } }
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

function judgeReference(id: string, seen: StillSeen): Finding {
  const isNumber = id.startsWith('#')
  return findName(
    isNumber ? id.slice(1) : id,
    seen,
    (before, after) => !/\d/.test(after) && (!isNumber || /(?:[#!/]|pr |issue )$/.test(before)),
  )
}

/** `earlier` is what the round before did, if only its summary carried the fact here. */
export function judgeFact(fact: Fact, seen: StillSeen, weigh: Weigh, earlier: Finding | null): Finding {
  const { kind, subject, item, repeats } = fact
  if (seen.preserved.has(item) || repeats.some((repeat) => seen.preserved.has(repeat)))
    return { fate: 'kept', keptIn: { place: 'preserved', span: null } }
  if (subject === null) return judgeClaim(fact, seen, weigh, earlier)
  if (kind === 'command') return judgeCommand(fact, seen, weigh)
  if (kind === 'file-edited' || kind === 'file-read') return judgeFile(subject, seen)
  if (kind === 'reference') return judgeReference(subject, seen)
  return kind === 'commit' ? judgeCommit(fact, subject, seen, weigh) : judgeClaim(fact, seen, weigh, earlier)
}
