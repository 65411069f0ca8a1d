import { describe, expect, test } from 'vitest';
import { project, selection } from './cases.js';

const CASE = 'import mall.blog\nfrom django.test import TestCase\n\nclass T(TestCase):\n    def test_a(self): pass\n';
const [BLOG, CART, PRICE] = ['mall/blog/tests.py', 'mall/shop/tests/test_cart.py', 'mall/shop/tests/test_price.py'];
const ALL = [BLOG, CART, PRICE];
const SETTINGS = 'mall/settings.py';
const INSTALLED = 'INSTALLED_APPS = ("mall.blog", "mall.shop")\n';
const config = (name) => `from django.apps import AppConfig\n\nclass Shop(AppConfig):\n    name = "${name}"\n`;

const START = {
  'pyproject.toml': '[project]\nname = "demo"\nversion = "1"\ndependencies = ["django"]\n',
  'manage.py': 'import django\n',
  'mall/__init__.py': '',
  [SETTINGS]: INSTALLED,
  'mall/blog/__init__.py': '',
  'mall/shop/__init__.py': '',
  'mall/shop/apps.py': config('mall.shop'),
  'mall/shop/tests/__init__.py': '',
  ...Object.fromEntries(ALL.map((path) => [path, CASE])),
};

async function selected(files, path, text = `${CASE}EDITED = 1\n`) {
  const found = await selection(project({ ...START, ...files }), { [path]: text });
  return found.filter((each) => !each.startsWith('tests/')).sort();
}

describe("an app's test module", () => {
  test.each([
    INSTALLED,
    'OWN_APPS = ["mall.blog", "mall.shop"]\nINSTALLED_APPS = ["django.contrib.auth"] + OWN_APPS\n',
    'INSTALLED_APPS = []\nINSTALLED_APPS += ["mall.blog"]\nINSTALLED_APPS.append("mall.shop")\n',
    'INSTALLED_APPS = ["mall.blog", "mall.shop.apps.Shop"]\n',
  ])('selects only itself under %j', async (settings) => {
    expect(await selected({ [SETTINGS]: settings }, CART)).toEqual([CART]);
    expect(await selected({ [SETTINGS]: settings }, BLOG)).toEqual([BLOG]);
  });

  test('selects nothing once it is deleted', async () => {
    expect(await selected({}, CART, null)).toEqual([]);
  });

  test('selects the test that imports it', async () => {
    expect(await selected({ [PRICE]: `from . import test_cart\n${CASE}` }, CART)).toEqual([CART, PRICE]);
  });

  test.each([
    ['the app imports it', { 'mall/shop/models.py': 'from .tests import test_cart\n' }],
    ['a setting names it', { [SETTINGS]: `${INSTALLED}TEST_RUNNER = "mall.shop.tests.test_cart.T"\n` }],
    ['another setting names the package', { [SETTINGS]: `${INSTALLED}SCANNED = ["mall.shop"]\n` }],
    ['a list outside the settings does', { 'mall/shop/scan.py': 'SCANNED_APPS = ["mall.shop"]\n' }],
    [
      'the app hands it to a library',
      { 'mall/shop/apps.py': `import lib\n${config('mall.shop')}lib.scan("mall.shop")\n` },
    ],
  ])('selects every test where %s', async (_, files) => {
    expect(await selected(files, CART)).toEqual(ALL);
  });
});

describe.each([INSTALLED, 'INSTALLED_APPS = ["mall.blog", "mall.shop.apps.Shop"]\n'])('under %j', (settings) => {
  const reached = (files) =>
    selected(
      { [SETTINGS]: settings, [BLOG]: `import mall.text\n${CASE}`, 'mall/text.py': '', ...files },
      'mall/text.py',
      'EDITED = 1\n',
    );

  test.each(['management/commands/test_mail.py', 'migrations/0002_test.py', 'templatetags/test_tags.py', 'tasks.py'])(
    'Django loads %s, with what it imports',
    async (path) => {
      expect(await reached({ [`mall/shop/${path}`]: 'import mall.text\n' })).toEqual(expect.arrayContaining(ALL));
    },
  );

  test('and not what only a test imports', async () => expect(await reached({})).toEqual([BLOG]));
});
