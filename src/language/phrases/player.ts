// The English of the player's words. ../translations has the other languages.

export const PLAYER = {} as const;
