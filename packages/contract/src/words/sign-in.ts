/** The name of the dashboard's key: in the sign-in redirect's fragment, and as a header or parameter of its requests. */
export const PAGE_KEY = 'tidemark-key'

/** The dashboard sends the keys of its last few sign-ins, since a demo may have used the same port in between. */
export const PAGE_KEY_SEPARATOR = '.'
