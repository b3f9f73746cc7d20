import type { Backtest } from '@tidemark/contract/v1/commands'
import type { ReactNode } from 'react'
import { Segmented } from '../../components/segmented.tsx'
import { numberOptions, Select } from '../../components/select.tsx'
import { useChangeSearch } from '../../url/filter.ts'
import { isOnTrial, type Trial, useTrial } from './queries.ts'

const THRESHOLDS = [10, 20, 30, 40, 50, 60, 75, 100, 150]
const INTERVALS_SECONDS = [0, 300, 600, 1200, 1800, 3600]

/** `settings` are those of the last answer, which lags a choice. */
export function TrialControls({ settings }: Pick<Backtest, 'settings'>): ReactNode {
  const changeSearch = useChangeSearch<Trial>()
  const trial = useTrial()
  const { threshold = settings.threshold, minInterval = settings.minIntervalSeconds } = trial
  return (
    <>
      {isOnTrial(trial) && (
        <button
          type="button"
          className="link"
          onClick={() => changeSearch({ threshold: undefined, strict: undefined, minInterval: undefined })}
        >
          Back to my settings
        </button>
      )}
      <Select
        label="Threshold"
        options={numberOptions(THRESHOLDS, threshold, (count) => `Threshold ${count < 0 ? 'never' : count}`)}
        value={threshold}
        onChange={(value) => changeSearch({ threshold: value })}
      />
      <Select
        label="Least time between suggestions"
        options={numberOptions(INTERVALS_SECONDS, minInterval, (seconds) =>
          seconds === 0 ? 'No wait' : `${Number((seconds / 60).toFixed(1))} min apart`,
        )}
        value={minInterval}
        onChange={(value) => changeSearch({ minInterval: value })}
      />
      <Segmented<Trial['strict']>
        label="Uncommitted edits"
        options={[
          { value: 'false', label: 'Lenient' },
          { value: 'true', label: 'Strict' },
        ]}
        value={trial.strict ?? (settings.strict ? 'true' : 'false')}
        onChange={(strict) => changeSearch({ strict })}
      />
    </>
  )
}
