export const EXPORTS = ['totals', 'sessions', 'rounds', 'requests', 'rebuilds', 'facts'] as const
export type ExportName = (typeof EXPORTS)[number]
