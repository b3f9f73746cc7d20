import type { Condition } from './settings.ts'

const COMPARISON = /^(\w+)(?:\s*(>=|<=|==|!=|>|<)\s*(true|false|\d*\.?\d+)\s*([a-z%]*))?$/
const SECONDS_PER_UNIT: [RegExp, number][] = [
  [/^(?:s|secs?|seconds?)?$/, 1],
  [/^(?:m|mins?|minutes?)$/, 60],
  [/^(?:h|hours?)$/, 3600],
]

/** Null for anything but one comparison of a known subject with a value. */
export function parseCondition(text: string): Condition | null {
  const [, subject, sign = '==', written = 'true', unit = ''] =
    COMPARISON.exec(text.trim().toLowerCase()) ?? []
  const operator = sign as Condition['operator']
  const amount = Number(written)
  if (subject === 'active_debugging') {
    const isYesOrNo = Number.isNaN(amount) && unit === '' && (operator === '==' || operator === '!=')
    return isYesOrNo ? { subject, operator, value: Number(written === 'true') } : null
  }
  if (Number.isNaN(amount)) return null
  if (subject === 'error_rate' && (unit === '' || unit === '%'))
    return { subject, operator, value: unit === '%' ? amount / 100 : amount }
  const seconds = SECONDS_PER_UNIT.find(([name]) => name.test(unit))?.[1]
  return subject === 'time_since_boundary' && seconds ? { subject, operator, value: amount * seconds } : null
}
