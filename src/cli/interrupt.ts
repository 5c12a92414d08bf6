const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };

export class Interruption extends Error {
  constructor(readonly exitCode: number) {
    super("Interrupted.");
  }
}

/** From now on, Ctrl-C and `kill` abort this signal, so that the command can release its files and say how to go on. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  for (const [name, exitCode] of Object.entries(EXIT_CODES)) {
    process.on(name, () => {
      controller.abort(new Interruption(exitCode));
      // Files are safe at every moment, so a command that is slow to notice can simply be ended.
      setTimeout(() => process.exit(exitCode), 3000).unref();
    });
  }
  return controller.signal;
}
