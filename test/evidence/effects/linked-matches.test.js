import { describe } from 'vitest';
import { link } from '../../support/repo.js';
import { A, reaches, reachesNone } from '../languages/python/cases.js';

describe('a pattern with links in its folder', () => {
  const reading = (pattern) => ({ [A]: `open(f"${pattern}")\n`, 'docs/index.md': link('../README.md') });
  reachesNone('passes over a link to a file of another name', reading('docs/{name()}.cfg'), 'README.md');
  reaches('follows a link that it matches', reading('docs/{name()}.md'), 'README.md');
  const shared = { 'notes/a.md': '', 'docs/shared': link('../notes') };
  reaches('follows a link to a folder', { ...reading('docs/sh{name()}/a.md'), ...shared }, 'notes/a.md');
  reachesNone('unless its start leads elsewhere', { ...reading('docs/own{name()}/b.md'), ...shared }, 'notes/a.md');
});
