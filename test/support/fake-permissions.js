// What each REST call asks of a job's token. Any one of the listed permissions will do.
const NEEDED = {
  'GET /actions/': ['actions=read'],
  '(POST|PUT|DELETE) /actions/': ['actions=write'],
  'GET /(branches|compare|commits|contents|git)\\b': ['contents=read'],
  'GET /pulls/\\d+$': ['pull-requests=read', 'contents=read'],
  'GET /pulls': ['pull-requests=read'],
  'GET /issues/': ['issues=read', 'pull-requests=read'],
  // On a pull request, `issues: write` is not enough.
  '(POST|PATCH) /issues/': ['pull-requests=write'],
  'GET $': ['metadata=read'],
  'GET /collaborators/': ['metadata=read'],
};

function allows(granted, permission) {
  const [scope, level] = permission.split('=');
  const held = typeof granted === 'string' ? granted.replace('-all', '') : granted[scope];
  return scope === 'metadata' || held === 'write' || held === level;
}

/** GitHub's answer to a call that `granted` does not allow. A call that is not listed here is allowed to no job. */
export function refusalOf(line, granted) {
  const call = line.replace('/repos/acme/shop', '');
  const [, needed = []] = Object.entries(NEEDED).find(([route]) => new RegExp(`^${route}`).test(call)) ?? [];
  if (granted === 'write-all' || needed.some((permission) => allows(granted, permission))) return undefined;
  return [403, { message: 'Resource not accessible by integration' }];
}

/** What a fork's run gets, whatever its workflow asks for. */
export function readOnly(granted) {
  if (typeof granted === 'string') return 'read-all';
  return Object.fromEntries(Object.entries(granted).map(([scope, level]) => [scope, level.replace('write', 'read')]));
}
