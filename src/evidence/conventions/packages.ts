// What the name of an outside package tells. One that is not listed here may load the repository's code.
import type { OutsideImport } from '../graph/facts.js';

const anyOf = (names: string): string => names.trim().split(/\s+/).join('|');

const TEST_TOOLS = `@?vitest.* @?jest.* @types @testing-library mocha ava tape? uvu chai.* sinon.* should expect.* assert.*
  power-assert fast-check @fast-check @faker-js faker msw nock fetch-mock.* mockdate memfs mock-fs jsdom happy-dom enzyme.*
  tsd _?pytest pytest_(asyncio|mock) hypothesis mock freezegun time_machine parameterized factory responses respx syrupy`;
const VIEW_LIBRARIES = `p?react(-.*)? vue(-.*)? @vue @vueuse pinia svelte solid-js @solidjs @angular lit styled-components
  @emotion @mui @radix-ui @tanstack clsx classnames tailwind.* prop-types .*-icons`;
const UTILITIES = `lodash.* es-toolkit ramda immer rxjs redux zod yup valibot date-fns dayjs moment luxon uuid nanoid semver
  debug chalk picocolors strip-ansi dedent tslib core-js reflect-metadata execa tinyexec cross-spawn fs-extra rimraf pathe
  glob fast-glob globby tinyglobby js-yaml yaml typing_extensions
  six attrs? pydantic numpy scipy pandas dateutil pytz packaging tomli`;
const LOADS_NOTHING = new RegExp(`^(${anyOf(`${TEST_TOOLS} ${VIEW_LIBRARIES} ${UTILITIES}`)})$`);

/** They start a whole application from its folder, or load whole folders. */
const STARTS_APPLICATION = new RegExp(
  `^(${anyOf(`next nuxt @nuxt/test-utils.* egg-mock.* @eggjs/mock.* sails @strapi/strapi @adonisjs/core @midwayjs/mock
    @loopback/boot @oclif/test actionhero consign .*auto-?load.* (require|import)-(all|dir.*|modules) venusian
    astro @11ty/eleventy hexo metalsmith @docusaurus/core/lib.* pelican mkdocs/commands.* sphinx/(application|cmd).*
    airflow/.*[dD]ag[bB]ag.* scrapy/(crawler|spiderloader|cmdline|utils/project).* streamlit/testing.*`)})$`,
);

/** Its scope, or its name without what marks an add-on: `@oclif/test` and `@oclif/core` are both `oclif`. */
export function familyOf({ module }: Pick<OutsideImport, 'module'>): string {
  const [first = ''] = module.split('/', 1);
  return first.replace(/^(@|pytest_)|-(mock|cli|test\w*|typescript|orm)$/g, '').toLowerCase();
}

export const loadsNothing = (name: string): boolean => LOADS_NOTHING.test(name);

export function mayLoadCode({ path, module }: OutsideImport, textOf: (path: string) => string): boolean {
  const [first = ''] = module.split('/', 1);
  // Pages take components and types from Next. Its default export is the server.
  if (first === 'next')
    return module === first && /(import \w+(,[^;]{0,500})? from |(require|import)\()["']next["']/.test(textOf(path));
  return !loadsNothing(first);
}

export function isClient({ module }: OutsideImport): boolean {
  return /client|request|http|fetch|socket|grpc|selenium|webdriver|playwright|puppeteer|splinter|super(test|agent)|^(ws|io|axios|got|ky|undici|needle|pactum|frisby|urllib3)\b/i.test(
    module,
  );
}

export function startsApplication({ module }: OutsideImport): boolean {
  return STARTS_APPLICATION.test(module);
}
