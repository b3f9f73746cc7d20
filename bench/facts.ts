/** Scores the facts and their fates against the labels. Takes the HOME that holds the labelled sessions. */
import { readerFor } from '@tidemark/transcripts'
import { factId, LABELS } from './facts/labels.ts'
import { AGENT, type Match, type MatchedRound, matchRound } from './facts/match.ts'
import { indexHome } from './support/index-home.ts'
import { formatRatio } from './support/ratio.ts'

const shareOf = <Case>(cases: Case[], holds: (one: Case) => boolean): string =>
  formatRatio(cases.filter(holds).length, cases.length)

function score(rounds: MatchedRound[]): Record<string, string> {
  const judged = rounds.flatMap(({ traced, labels }) =>
    traced.verdicts.flatMap((verdict) => {
      const label = labels.judged[factId(verdict.fact)]
      return label ? { verdict, fate: label[0] } : []
    }),
  )
  const given = (fate: string) => judged.filter(({ verdict }) => verdict.fate === fate)
  const matches = rounds.flatMap((round) => round.matches)
  const fateOf = ({ label }: Match): string => label[5]
  const importantLosses = matches.filter((match) => match.label[4] && fateOf(match) !== 'kept')
  const found = matches.filter(({ verdict }) => verdict?.fate)
  return {
    'Rounds, facts read, facts judged': `${rounds.length}, ${matches.length}, ${judged.length}`,
    'A `lost` verdict is judged lost': shareOf(given('lost'), ({ fate }) => fate === 'lost'),
    '… is judged lost or blurred': shareOf(given('lost'), ({ fate }) => fate !== 'kept'),
    'A `blurred` verdict is judged lost or blurred': shareOf(given('blurred'), ({ fate }) => fate !== 'kept'),
    'A `kept` verdict is judged kept': shareOf(given('kept'), ({ fate }) => fate === 'kept'),
    "The reader's important losses are among the facts": shareOf(importantLosses, ({ verdict }) => !!verdict),
    '… and there as lost or blurred': shareOf(
      importantLosses,
      ({ verdict }) => verdict?.fate === 'lost' || verdict?.fate === 'blurred',
    ),
    'Tidemark and reader agree on kept or not': shareOf(
      found,
      (match) => (fateOf(match) === 'kept') === (match.verdict?.fate === 'kept'),
    ),
  }
}

const home = await indexHome('facts HOME', [readerFor(AGENT)], 'first')
const [working = {}, heldOut = {}] = [LABELS.working, LABELS.heldOut].map((rounds) =>
  score(rounds.map((labels) => matchRound(home, labels))),
)
console.log(
  'Shares, with counts and Wilson 95% intervals.\n\n| | Kept aside | Working |\n| --- | --- | --- |',
)
for (const [name, value] of Object.entries(heldOut)) console.log(`| ${name} | ${value} | ${working[name]} |`)
