import { describe } from 'vitest';
import { spec } from '../../support/projects.js';
import { A, CODE, PY, PYTHON, selects, uses } from './cases.js';

describe('pages that a framework loads', () => {
  const site = (body) => ({
    ...uses(['sitegen']),
    'sitegen.config.js': 'export default {};',
    'src/pages/home.tsx': CODE,
    [A]: spec("import { build, slug } from 'sitegen';\nimport '../src/names';", body),
  });
  selects('when a test builds the configured project', site('await build()'), { 'src/pages/home.tsx': [A] });
  selects('but not when it uses a helper', site('slug()'), { 'src/pages/home.tsx': [] });
  selects(
    'when the application asks for them',
    { 'shop/web.py': 'import dash\ndash.Dash(use_pages=True)\n', 'shop/pages/home.py': '', [PY]: 'import shop.web\n' },
    { 'shop/pages/home.py': [PY] },
    PYTHON,
  );
});
