// The English of the pages's words. ../translations has the other languages.

export const PAGES = {} as const;
