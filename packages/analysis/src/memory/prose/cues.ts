/** The English wording that tells one kind of statement from another. */
import type { FactKind } from '@tidemark/contract/v1/enums'

/** Any of the phrases, which are separated by commas, as whole words. */
function phrases(list: string): RegExp {
  const alternatives = list.split(/,\s+/).map((phrase) => phrase.trim().replaceAll("'", "['’]?"))
  return new RegExp(String.raw`\b(?:${alternatives.join('|')})(?!\w)`, 'i')
}

/** The first cue that fits decides what a passage of a reply is. */
export const STATEMENTS: [kind: FactKind, cue: RegExp][] = [
  [
    'failed-attempt',
    phrases(`(?:didn't|did not) (?:work|help|fix), I tried, we tried, no luck, dead end,
      I was wrong, misdiagnos\\w+, my (?:mistake|earlier \\w+ was), had no effect, (?:attempt|approach) failed, backfired`),
  ],
  [
    'rejected',
    phrases(`ruled? out, rejected, decided (?:against|not to), not worth, overkill, won't fix, no need (?:to|for),
      (?:can't|cannot|shouldn't|should not) (?:use|just|simply|import|rely), (?:I|we) considered, different approach,
      (?:doesn't|does not|won't|will not|wouldn't) (?:work|help),
      (?:skipp(?:ed|ing)|leav(?:e|ing)|left) .{0,40}(?:as is|as-is|alone|for now), not (?:going with|an option|feasible)`),
  ],
  [
    'reason',
    // A table's column of issues lists what is wrong, not why.
    phrases(`root cause, (?!(?<=\\| )(?:issue|problem|bug):)(?:issue|problem|bug|cause|culprit|reason|trouble|catch)(?: here)?(?: is| was|:), caused by,
      that's why, which is why, (?:that|this) (?:is why|explains), I see the (?:issue|problem|bug),
      found (?:it|the (?:issue|problem|bug|cause))`),
  ],
  [
    'decision',
    phrases(`decided, decision, (?:I|we) chose, go(?:ing)? with, went with, opted, settled on, agreed, by design,
      recommend(?:ed|ation)?, the (?:right|correct|best|cleanest|simplest|proper) (?:fix|approach|way|option|solution),
      (?:fix|solution|plan|approach)(?: is|:), bottom line, intentional(?:ly)?, deliberately, on purpose, verdict`),
  ],
  [
    'task',
    phrases(`still (?:needs?|have to|to do|open|missing|pending), remaining(?: \\w+){0,3}:, remains to, next steps?, to-?do,
      follow[- ]up(?! (?!(?:pr|issue|task|ticket|work|item|commit|change|on|with|to|for|later)s?\\b)\\w),
      not yet (?:been )?(?:\\w+ed|done|written|run), haven't (?:yet|\\w+ed), left to do, (?<!no )outstanding`),
  ],
  [
    'aside',
    phrases(`by the way, btw, side note, note:, note that, worth (?:noting|mentioning|knowing), heads[- ]up, caveats?,
      unrelated, pre-?existing, separate (?:issue|pr|bug|concern), out of scope, I (?:also )?noticed, keep in mind, fyi,
      limitation, gotcha, be aware, flaky, in the future, at some point`),
  ],
  ['reason', phrases(`because, due to, so that, otherwise, to avoid, to prevent, (?<=\\W )since, ^since`)],
  ['rejected', phrases(`instead of, rather than, alternative(?:ly)?, downsides?, trade-?offs?`)],
  [
    'decision',
    phrases(`turns out, confirmed, confirms, (?:this|that|which) means, (?:we|you) (?:should|must|need to), must, never,
      only (?:when|if|works), is (?:not|dead|unused|safe|correct|wrong), are not, isn't, aren't, doesn't, does not,
      (?:not|no) (?:an? )?(?:issue|problem|bug), no longer`),
  ],
]

/** A sentence that only keeps the conversation going. */
export const NARRATION =
  /^(?:(?:now|next|first|then|also|finally|so|ok(?:ay)?|but|and),? ){0,2}(?:let me|let['’]?s|I['’]ll|I will|I['’]m going to|I['’]m (?:now )?\w+ing|(?:I )?(?:also )?need to|I should|I can|I want to|time to|here['’]?s|here (?:is|are)|want me to|would you like|do you want|should I|shall I)\b|^(?:perfect|great|good|excellent|done|sure|yes|right|got it|exactly|absolutely|interesting|now I (?:understand|see|have)|you['’]re (?:absolutely )?right|I see)\b.{0,30}[.!:]$|^now (?:also |I |\w+ (?:the|a|if|`))|^now\b.*:$/i
/** A short sentence that announces a finding and holds none of it. */
export const ANNOUNCEMENT =
  /^(?:(?:I think |now )?I (?:found|see|can see)|found|fixed|there['’]s the|the (?:issue|problem|bug|picture) is (?:now |becoming )?clear(?:er)?|that explains|good (?:catch|question|point|call)|you['’]re (?:absolutely )?right)\b[^`:]{0,30}[.!]$/i
/** A label that only its heading explains, as in "Fix: pass the handle". */
export const LABEL = /^[A-Z][a-z]{2,14}(?: \w{2,14})?: /
/** Phrases that make narration worth keeping all the same. */
export const SUBSTANCE = phrases(
  `because, instead, rather than, since, different approach, so that, to avoid`,
)
export const JSON_FIELD = /^[[{\s]*"\w+": ?\S/
export const STATUS_REPORT =
  /\b(?:tests?|checks?|lint(?:er|ing)?|build|ci)\b.{0,40}\b(?:pass(?:es|ed|ing)?|green|clean|succe\w+)\b|✅|✓/i
/** An opening word that points at something outside the quotation. */
export const DANGLING =
  /^(?:this|that|these|those|it|they|both|which|so|but|and|or|also|same|however|then|here)\b/i
export const CLAUSE = phrases(
  `is, are, was, were, has, have, had, will, would, can, could, should, may, does, do, uses?, needs?, ^no, \\w{3}\\w*ed,
  \\w{3}\\w*[^s\\W]s (?:the|an?|to|it|all|only)`,
)
