export type Random = { uniform: () => number; normal: () => number; chance: (probability: number) => boolean }

/** A seeded generator: a Weyl sequence passed through a 32-bit mixing function. */
export function createRandom(seed: number): Random {
  let state = mix(seed)
  const uniform = (): number => {
    state = (state + 0x9e3779b9) | 0
    return ((mix(state) >>> 0) + 0.5) / 2 ** 32
  }
  return {
    uniform,
    normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()),
    chance: (probability) => uniform() < probability,
  }
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}
