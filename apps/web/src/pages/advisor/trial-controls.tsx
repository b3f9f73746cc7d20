import type { Backtest } from '@tidemark/contract/v1/commands'
import type { ReactNode } from 'react'
import { Segmented } from '../../components/segmented.tsx'
import { type Option, Select } from '../../components/select.tsx'
import { useChangeSearch } from '../../url/filter.ts'
import type { Trial } from './search.ts'
import { useTrial } from './use-advisor.ts'

const THRESHOLDS = [10, 20, 30, 40, 50, 60, 75, 100, 150]
const INTERVALS_SECONDS = [0, 300, 600, 1200, 1800, 3600]

function toOptions(offered: number[], chosen: number, label: (value: number) => string): Option[] {
  const values = [...new Set([...offered, chosen])].sort((a, b) => a - b)
  return values.map((value) => ({ value: String(value), label: label(value) }))
}

/** `settings` are those of the last answer, which lags a choice. */
export function TrialControls({ settings }: Pick<Backtest, 'settings'>): ReactNode {
  const changeSearch = useChangeSearch<Trial>()
  const trial = useTrial()
  const { threshold = settings.threshold, minInterval = settings.minIntervalSeconds } = trial
  return (
    <>
      {Object.values(trial).some((value) => value !== undefined) && (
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
        options={toOptions(THRESHOLDS, threshold, (count) => `Threshold ${count < 0 ? 'never' : count}`)}
        value={String(threshold)}
        onChange={(value) => changeSearch({ threshold: Number(value) })}
      />
      <Select
        label="Least time between suggestions"
        options={toOptions(INTERVALS_SECONDS, minInterval, (seconds) =>
          seconds === 0 ? 'No wait' : `${Number((seconds / 60).toFixed(1))} min apart`,
        )}
        value={String(minInterval)}
        onChange={(value) => changeSearch({ minInterval: Number(value) })}
      />
      <Segmented
        label="Uncommitted edits"
        options={[
          { value: 'false', label: 'Lenient' },
          { value: 'true', label: 'Strict' },
        ]}
        value={trial.strict ?? `${settings.strict}`}
        onChange={(strict) => changeSearch({ strict })}
      />
    </>
  )
}
