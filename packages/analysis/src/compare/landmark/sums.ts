export function addAt(values: Float64Array, index: number, amount: number): void {
  values[index] = (values[index] ?? 0) + amount
}

export function sumAt(values: Float64Array, indexes: readonly number[]): number {
  let sum = 0
  for (const index of indexes) sum += values[index] ?? 0
  return sum
}
