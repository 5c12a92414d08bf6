// The English of the book's words. ../translations has the other languages.

export const BOOK = {} as const;
