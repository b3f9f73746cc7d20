export const EXPORTS = ['totals', 'sessions', 'rounds', 'requests', 'rebuilds', 'limits', 'facts'] as const
export type ExportName = (typeof EXPORTS)[number]
