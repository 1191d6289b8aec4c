/** Written at the top of the worker by scripts/pack: the version, and each file's digest by its name. */
declare const d4Release: { version: string; files: Record<string, string> };
