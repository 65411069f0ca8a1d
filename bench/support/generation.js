// What the generated repositories are made with: seeded choices, source text, and a quick way into git.
import { execFileSync } from 'node:child_process';
import { Repo } from '../../test/support/repo.js';

let seed = 1;
export const reseed = () => void (seed = 1);
export const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
/** Up to `most` distinct numbers below `n`. */
export const some = (most, n) => (n === 0 ? [] : [...new Set(Array.from({ length: most }, () => below(n)))]);
export const range = (length) => Array.from({ length }, (_, index) => index);
export const lines = (count, line) => range(count).map(line).join('');

/** About 3 kB of TypeScript. */
export const functions = (name) =>
  lines(
    4 + below(8),
    (n) => `
/** Adds up what order ${below(9999)} owes, leaving out the lines that were refunded. */
export function owed${name}_${n}(lines: readonly { sku: string; cents: number }[], most = ${below(500)}): number {
  const due = lines.filter((line) => line.cents > 0 && !/^refund-\\d+/.test(line.sku));
  if (due.length > most) throw new RangeError(\`an order has at most \${most} lines\`);
  return due.reduce((sum, line) => sum + line.cents, 0);
}
`,
  );

/** About 3 kB of TSX. */
export const components = (name) =>
  lines(
    3 + below(5),
    (n) => `
export function Basket${name}_${n}({ lines, onRemove }: { lines: Line[]; onRemove: (sku: string) => void }) {
  if (lines.length === 0) return <p className="muted">You haven't added anything to basket ${below(9999)}.</p>;
  return (
    <ul className="basket" aria-label="Your basket">
      {lines.map(({ sku, cents }) => (
        <li key={sku} data-dear={cents > ${below(500)}}>
          <a href={\`/items/\${sku}\`}>{sku}</a> costs {(cents / 100).toFixed(2)} / piece
          <button type="button" onClick={() => onRemove(sku)}>Remove</button>
        </li>
      ))}
    </ul>
  );
}
`,
  );

/** Each commit is a list of `[path, text]`; no text deletes the file. The last commit is checked out. */
export function repositoryOf(commits) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const input = commits.flatMap((files, n) => [
    `commit refs/heads/main\ncommitter test <test@example.invalid> ${1_700_000_000 + n * 3600} +0000\n${data(`Change ${n}`)}`,
    ...files.map(([path, text]) => (text === undefined ? `D ${path}\n` : `M 100644 inline ${path}\n${data(text)}`)),
  ]);
  const repo = Repo.with();
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repo.root, input: input.join('') });
  // A clone's pack has better deltas than an import's, which changes what reading every blob costs.
  repo.git('repack', '-adfq');
  repo.git('reset', '-q', '--hard');
  return repo;
}
