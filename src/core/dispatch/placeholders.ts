export const PLACEHOLDERS = ['files', 'junit', 'reporters', 'package', 'path'] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];

/** `{files}` and its kin, but not the shell's `${files}`. */
export const PLACEHOLDER_PATTERN = new RegExp(`(?<!\\$)\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');

/** As a suite's `cwd`: the command runs once in each package that has checks to run. */
export const EACH_PACKAGE_FOLDER = '{package}';

/** Whether the command can be told which of the suite's checks to run. */
export function isDivisible({ run = '', cwd }: { run?: string; cwd?: string }): boolean {
  return (
    cwd === EACH_PACKAGE_FOLDER || (['files', 'package', 'path'] as const).some((word) => usesPlaceholder(run, word))
  );
}

export function usesPlaceholder(command: string, placeholder: Placeholder): boolean {
  return [...command.matchAll(PLACEHOLDER_PATTERN)].some(([, word]) => word === placeholder);
}
