/** The values of the `automated` filter. */
export const AUTOMATED_CHOICES = ['include', 'exclude', 'only'] as const
