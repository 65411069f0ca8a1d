import { describe } from 'vitest';
import { manifest, spec } from '../../support/projects.js';
import { A, CODE, PY, PYTHON, selects, uses } from './cases.js';

const NAMES = "import '../src/names';";
const server = { 'src/server.ts': "import './prices';\n", 'src/prices.ts': CODE };
const calling = (body, head = '') => ({ ...uses(['io', 'nock']), ...server, [A]: spec(`${NAMES}\n${head}`, body) });

describe('a test that calls a local server', () => {
  for (const [body, head] of [
    ["await fetch('http://localhost:3000/a')"],
    ["new WebSocket('ws://127.0.0.1:8080')"],
    ['await fetch(`http://localhost:${process.env.PORT}`)'],
    ['await fetch(`${settings.origin}/a`)'],
    ['io(process.env.API_URL)', "import io from 'io';"],
    ["http.get({ host: 'localhost', port: 3000 })"],
    ["io('http://localhost:3000')", "import io from 'io';"],
    ["standIn.listen(4000); await fetch('http://localhost:3000')"],
  ])
    selects(body, calling(body, head), { 'src/server.ts': [A], 'src/prices.ts': [A] });

  selects(
    'at an address that a helper holds',
    {
      ...calling('await fetch(url)', "import { url } from './url';"),
      'test/url.ts': "export const url = 'http://localhost:80';",
    },
    { 'src/prices.ts': [A] },
  );
  selects(
    "through the product's client, on a port that is waited for",
    { ...calling("new Client('http://localhost:3000')"), Makefile: 'ready:\n\tcurl --retry 9 localhost:3000\n' },
    { 'src/prices.ts': [A] },
  );
  selects(
    "through the product's client, under a script that starts a server for the tests",
    {
      ...calling('', "import '../src/client';"),
      'src/client.ts': 'export const get = () => fetch(settings.url);',
      'package.json': manifest({ scripts: { test: 'vitest run', ci: 'start-server-and-test start 3000 test' } }),
    },
    { 'src/prices.ts': [A] },
  );
  selects(
    'with no address in sight, if it imports no product code',
    { ...server, [A]: spec('', 'await fetch(url)') },
    { 'src/prices.ts': [A] },
  );

  selects(
    'in Python',
    { [PY]: 'import requests\nimport shop.names\nrequests.get("http://localhost:8000")\n' },
    { 'shop/prices.py': [PY] },
    PYTHON,
  );
  const goTest = (name, body) => `package ${name}\nimport "testing"\nfunc TestIt(t *testing.T) { ${body} }\n`;
  selects(
    'in Go',
    {
      'go.mod': 'module example.test/demo\n\ngo 1.22\n',
      'cmd/api/main.go': 'package main\n',
      'calls/a_test.go': goTest('calls', 'http.Get("http://localhost:8080/a")'),
      'other/a_test.go': goTest('other', 'parse("http://localhost:8080/a")'),
    },
    { 'cmd/api/main.go': ['calls', 'cmd/api'] },
    {},
  );
  const pom = (name, rest = '') => `<project><groupId>g</groupId><artifactId>${name}</artifactId>${rest}</project>`;
  const modules = ['api', 'calls', 'other'];
  selects(
    'on the JVM',
    {
      'pom.xml': pom(
        'root',
        `<packaging>pom</packaging><modules>${modules.map((name) => `<module>${name}</module>`).join('')}</modules>`,
      ),
      ...Object.fromEntries(modules.map((name) => [`${name}/pom.xml`, pom(name)])),
      'api/src/main/java/Api.java': 'class Api {}',
      'calls/src/test/java/ATest.java': 'class ATest { HttpClient client; String url = "http://localhost:8080"; }',
      'other/src/test/java/BTest.java': 'class BTest {}',
    },
    { 'api/src/main/java/Api.java': ['api', 'calls'] },
    {},
  );

  const nx = (settings) => ({
    'nx.json': '{}',
    'apps/api/project.json': '{ "name": "backend" }',
    'apps/api/main.ts': CODE,
    'apps/web/main.ts': CODE,
    'apps/calls/project.json': JSON.stringify(settings),
    'apps/calls/a.test.ts': spec('', "await fetch('http://localhost:3000')"),
  });
  const CALLS = ['apps/calls/a.test.ts'];
  for (const settings of [
    { implicitDependencies: ['backend'] },
    { targets: { e2e: { dependsOn: ['backend:serve'] } } },
  ])
    selects(`of the Nx projects in ${Object.keys(settings).join()}`, nx(settings), {
      'apps/api/main.ts': CALLS,
      'apps/web/main.ts': [],
    });
  selects('of any Nx project, for a pattern', nx({ implicitDependencies: ['tag:server'] }), {
    'apps/web/main.ts': CALLS,
  });
});

describe('an address that leads to no server of the product', () => {
  for (const [body, head] of [
    ["new URL('http://localhost:3000')"],
    ["await app.fetch('http://localhost:3000')"],
    ["app.listen(3000); await fetch('http://localhost:3000')"],
    ['const { port } = app.listen(0); await fetch(`http://localhost:${port}`)'],
    ["await fetch('http://localhost:3000')", "import 'nock';"],
    ["io('redis://localhost:6379')", "import io from 'io';"],
  ])
    selects(`${body} ${head ?? ''}`, calling(body, head), { 'src/prices.ts': [] });
});

describe('a test that only quotes a local address', () => {
  for (const use of ['got.keys()', 'http.Header.parse(text)'])
    selects(use, calling(`parse('http://localhost:3000'); ${use}`), { 'src/prices.ts': [] });
  selects('unless it requests it', calling("got.post('http://localhost:3000')"), { 'src/prices.ts': [A] });
});

describe('a server in a container, or at a given address', () => {
  const compose = (source) => ({
    'compose.yml': `services:\n  shop:\n    ${source}\n    ports: ["3000:3000"]\n`,
    Makefile: 'up:\n\tdocker compose up -d\n',
  });
  for (const [body, head] of [
    ['const at = process.env.SHOP_ENDPOINT; io(at)', "import io from 'io';"],
    ["await fetch('http://shop:8000/a')"],
    ["await page.goto('/')"],
    ["await GenericContainer.fromDockerfile('.').build()"],
  ])
    selects(body, calling(body, head), { 'src/prices.ts': [A] });
  for (const body of [
    "new Shop('http://localhost:3000')",
    "new Shop('http://shop/a')",
    "new DockerComposeEnvironment('.')",
  ]) {
    selects(`${body}, which is built`, { ...calling(body), ...compose('build: .') }, { 'src/prices.ts': [A] });
    selects(`${body}, which is pulled`, { ...calling(body), ...compose('image: redis') }, { 'src/prices.ts': [] });
  }
  selects("a database's address", calling('io(process.env.REDIS_URL)', "import io from 'io';"), {
    'src/prices.ts': [],
  });
});
