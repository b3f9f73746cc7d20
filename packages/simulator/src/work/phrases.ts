/** Templates for what the user and the agent say. */

export const INSTRUCTIONS = [
  "Don't add any new dependencies.",
  'Never edit anything under generated/, it gets overwritten.',
  'Always keep the public signature of `{verb}{Subject}` unchanged, other teams call it.',
  'Do not log the {field}, it ends up in a shared dashboard.',
  'Never force-push, even on this branch.',
  'Make sure the {other} module keeps working without a migration.',
  "Don't mock the store in tests, use the fixtures.",
  'From now on keep commit subjects under 60 characters.',
  'Do not touch {path} again without asking me.',
  'The timeout must stay at {number} seconds.',
]

export const FOLLOW_UPS = [
  'Looks good, carry on.',
  'What happens when the {field} is missing?',
  'Can you add a test for the empty case too?',
  'That still fails for me when there are more than {number} of them.',
  'Does the {other} code have the same problem?',
  'Simplify `{verb}{Subject}`, it is hard to follow now.',
  'Yes, go with the first option.',
  'Check {path} as well, I think it makes the same assumption.',
  'Why did the {field} handling have to change?',
]

export const QUESTIONS = [
  {
    title: 'Explain the {subject} module',
    prompt: 'Walk me through how the {subject} module fits together.',
  },
  {
    title: 'Review {subject} error handling',
    prompt: 'Review the error handling around {path}. Only report.',
  },
  { title: 'Find what sets the {subject} {field}', prompt: 'Where does the {subject} {field} get set?' },
  { title: 'Look for gaps in {subject} tests', prompt: 'Which {subject} cases have no test yet?' },
]

export const NARRATIONS = [
  'Let me check how `{verb}{Subject}` treats the {field}.',
  'Now the callers in the {other} module.',
  'The {field} is set in two places, so both need the same change.',
  'That explains it: {path} assumes that the {field} is always present.',
  'Next I will tighten up the {subject} side.',
  'Checking that nothing else depends on the old behaviour.',
]

export const THOUGHTS = [
  'The {subject} path goes through `{verb}{Subject}` first, so the {field} may already be normalised by then.',
  'If the {other} module relies on the old order, this would break it silently.',
  'There are two ways to do this, and the smaller change is to handle it in {path}.',
  'I should confirm this against the code before changing anything.',
  'An empty {field} and a missing one are treated alike here, which may be the real cause.',
  'The existing tests cover only the happy path for {subject}.',
]

export const REPORTS = [
  'The {field} now goes through one code path in {path}.',
  '`{verb}{Subject}` was the only caller that depended on the old behaviour.',
  'The {other} module has a similar pattern, which I have left alone for now.',
  'A missing {field} is reported as an error and no longer ignored.',
]

export const FINDINGS = [
  'The entry point is `{verb}{Subject}` in {path}.',
  'The {field} is read in {number} places, but written in only two.',
  'The {other} module calls it directly and skips the validation.',
  'Nothing covers the case of an empty {field}.',
]

export const DECISIONS = [
  'keep `{verb}{Subject}` in {path} instead of moving it, because the {other} module imports it',
  'reject an empty {field} instead of using a default, because a default would hide bad input',
  'process {number} records a batch instead of all at once, because memory is tight in production',
  'compute the {field} on read instead of storing it, because it changes with the {other}',
]

export const TEST_CASES = [
  '{verb}s a {subject}',
  'rejects an empty {field}',
  'keeps the {field} on retry',
  'handles a missing {other}',
  'sorts by {field}',
  '{verb}s {number} entries',
]

export const COMMIT_SUBJECTS = [
  'Handle a missing {field} in {subject}',
  'Extract {verb}{Subject}',
  'Cover {subject} edge cases',
  'Validate the {subject} {field} once',
]

/** Real prose is full of words that make the search for secrets look closer, and find none. */
export const NEAR_SECRETS = [
  'The auth handler checks the token before it looks up the {field} key.',
  'All {subject} tests pass, and the login page still connects to http://localhost:3000/{subject}.',
  'The `{field}` key is passed to `{verb}{Subject}`, so the cache key changes with it.',
]
