export const LEDGER_FILES = { journal: 'ledger.jsonl', summary: 'summary.json', durations: 'durations.json' } as const;

export type LedgerFiles = Partial<Record<keyof typeof LEDGER_FILES, string>>;
