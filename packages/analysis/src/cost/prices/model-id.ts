/** What a recorded model id says once its provider's wrapping is taken off. */
export type ModelId = {
  /** The model, with its snapshot date if the id has one. */
  snapshotKey: string
  /** The model alone. */
  key: string
  /** Served by one of Bedrock's regional endpoints. */
  isRegional: boolean
  /** Some gateways sell fast mode as a model of its own. */
  isFast: boolean
}

/** GovCloud (`us-gov.`) has a price list of its own, so it is left unmatched. */
const BEDROCK_PREFIX = /^(?:(global|us|eu|apac|jp|au|ca)\.)?anthropic\./
const CLOUD_REVISION = /(?<=\d)-v\d(?::\d)?(?::\d+k)?(?=-\d{8}$|$)/
const SNAPSHOT_DATE = /-(?:\d{8}|\d{4}-\d\d-\d\d)$/
const VERSION = /^(claude|gpt)-(?:[a-z]+-)?(\d)(?:-(\d{1,2}))?(?:-|$)/

/** One spelling for ids that differ only in letter case, punctuation, word order or a window marker. */
export function modelKey(id: string): string {
  return id
    .trim()
    .toLowerCase()
    .replace(/\[\d+[km]\]$/, '')
    .replace(/[.@]/g, '-')
    .replace(/^claude-(\d(?:-\d)?)-(opus|sonnet|haiku)/, 'claude-$2-$1')
    .replace(/^(claude-[a-z]+-\d(?:-[1-9])?)(?:-0)?(?:-latest|-default)?(?=-|$)/, '$1')
}

export function parseModelId(id: string): ModelId {
  // Gateways, Vertex resource names and ARNs all put the model after the last slash.
  const name = id
    .slice(id.lastIndexOf('/') + 1)
    .trim()
    .toLowerCase()
  const bedrock = BEDROCK_PREFIX.exec(name)
  const spelled = modelKey(name.slice(bedrock?.[0].length ?? 0))
  const isClaude = spelled.startsWith('claude-')
  const unwrapped = isClaude ? spelled.replace(CLOUD_REVISION, '') : spelled
  const snapshotKey = isClaude || spelled.startsWith('gpt-') ? unwrapped.replace('-fast', '') : unwrapped
  return {
    snapshotKey,
    key: snapshotKey.replace(SNAPSHOT_DATE, ''),
    isRegional: bedrock !== null && bedrock[1] !== 'global',
    isFast: snapshotKey !== unwrapped,
  }
}

/** Whether a Claude or GPT model is of this version or a later one. False for any other model. */
export function isModelAtLeast(
  id: string | null,
  family: 'claude' | 'gpt',
  major: number,
  minor: number,
): boolean {
  const [, name, ownMajor, ownMinor = '0'] = VERSION.exec(parseModelId(id ?? '').key) ?? []
  return name === family && (Number(ownMajor) - major || Number(ownMinor) - minor) >= 0
}
