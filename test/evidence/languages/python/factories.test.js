import { describe } from 'vitest';
import { A, OTHER, selects } from './cases.js';

describe('a function that a fixture gives to tests', () => {
  const files = (test) => ({
    'tests/conftest.py':
      'import shutil, pytest\n@pytest.fixture\ndef make(tmp_path):\n  def _make(source=None):\n    shutil.copytree(source, tmp_path)\n  return _make\n',
    'samples/one/a.cfg': '',
    [A]: `def test_a(make, request):\n  make("samples/one")\n${test}\n`,
  });
  const helper = 'def build(make):\n  make(source="samples/one")\ndef test_b(make):\n  build(make)';
  selects('takes what they pass', files(''), 'samples/one/a.cfg', [A, OTHER]);
  selects('takes nothing else', files(''), 'README.md', []);
  selects('is followed into a helper', files(helper), 'README.md', []);
  for (const use of [
    'make(unknown())',
    'each(make)',
    'other = make',
    'request.getfixturevalue("make")(unknown())',
    'build(make)\ndef build(other):\n  other(unknown())',
  ])
    selects(`may take anything after ${use}`, files(`  ${use}`), 'README.md', [A, OTHER]);
});
