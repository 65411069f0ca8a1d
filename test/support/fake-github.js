// GitHub on loopback: the REST calls that Alibi makes, and the artifact service.
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { unzipSync, zipSync } from 'fflate';
import { refusalOf } from './fake-permissions.js';
import { answerRest } from './fake-rest.js';

const TWIRP = '/twirp/github.actions.results.api.v1.ArtifactService/';
const MOST_ARTIFACTS = 500;

/** For a caller that is no job. It may do everything. */
export const FULL_TOKEN = 'fake';

const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([file, text]) => [file, Buffer.from(text)]))));
const digestOf = (zip) => `sha256:${createHash('sha256').update(zip).digest('hex')}`;

export class FakeGitHub {
  artifacts = [];
  comments = [];
  reactions = [];
  /** Whether a later attempt may use an artifact's name again, which GitHub does not promise. */
  reusesNames = true;
  /** By id: `event`, `branch`, `sha`, and optional `fork`, `path` and `conclusion`. */
  runs = new Map();
  /** Those that have ended, with their logs. */
  jobs = [];
  /** By number: `labels`, `closed`, and the head's `sha`, `branch` and `fork`. */
  pulls = new Map();
  /** By login. */
  permissions = {};
  /** The git repository that answers for branches and comparisons. */
  repo;
  /** The order of a listing of artifacts, which GitHub does not promise. */
  order = (artifacts) => artifacts.toReversed();
  /** "METHOD path" of every REST request. */
  restCalls = [];
  /** Those that the token's permissions did not allow. */
  refusedCalls = [];
  #grants = new Map([[FULL_TOKEN, 'write-all']]);
  #faults = [];
  #blocks = new Map();
  #nextId = 900_000;
  #server = createServer((request, response) => void this.#serve(request, response));

  static async start() {
    const fake = new FakeGitHub();
    await new Promise((resolve) => fake.#server.listen(0, '127.0.0.1', resolve));
    fake.url = `http://127.0.0.1:${fake.#server.address().port}`;
    return fake;
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  /** Takes copies of another's artifacts and runs, and goes on from its ids. */
  copyFrom(other) {
    this.artifacts = other.artifacts.map((artifact) => ({ ...artifact, zip: Buffer.from(artifact.zip) }));
    this.runs = structuredClone(other.runs);
    this.restCalls = [...other.restCalls];
    this.#nextId = other.#nextId;
  }

  /** The variables that point every GitHub client here. */
  env(run = 100, attempt = 1) {
    const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:${run}:${attempt}` })).toString('base64url');
    return { GITHUB_API_URL: this.url, ACTIONS_RESULTS_URL: `${this.url}/`, ACTIONS_RUNTIME_TOKEN: `e30.${claims}.x` };
  }

  /** A job's token. `permissions` is as a workflow writes it. */
  token(permissions) {
    const token = `job-token-${this.#grants.size}`;
    this.#grants.set(token, permissions);
    return token;
  }

  /** Answers the next `times` requests that match "METHOD path" with an error. */
  fail(pattern, { status, times = Infinity, headers = {}, message = 'Injected' }) {
    this.#faults.push({ pattern, status, times, headers, message });
  }

  mend() {
    this.#faults = [];
  }

  /** Stores an artifact as a run's upload does. */
  store({ files, zip = zipOf(files), created = new Date().toISOString(), ...rest }) {
    // Ids fall, since GitHub's are not chronological.
    this.artifacts.push({ id: this.#nextId--, attempt: 1, zip, digest: digestOf(zip), created, ...rest });
    return this.artifacts.at(-1);
  }

  endJob(job) {
    this.jobs.push({ id: this.jobs.length + 1, attempt: 1, ended: new Date().toISOString(), ...job });
  }

  latest(name, run) {
    return this.artifacts.findLast((artifact) => artifact.name === name && artifact.run === (run ?? artifact.run));
  }

  /** The files of the latest artifact of a name, as text by name. */
  files(name, run) {
    const { zip } = this.latest(name, run);
    return Object.fromEntries(
      Object.entries(unzipSync(zip)).map(([file, bytes]) => [file, Buffer.from(bytes).toString()]),
    );
  }

  json(name, file, run) {
    return JSON.parse(this.files(name, run)[file]);
  }

  /** Its digest stays as it was. */
  replaceFiles(name, files) {
    this.latest(name).zip = zipOf(files);
  }

  names() {
    return this.artifacts.map(({ name }) => name).sort();
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    const body = await buffer(request);
    const line = `${request.method} ${url.pathname}`;
    const isRest = !url.pathname.startsWith(TWIRP) && !url.pathname.startsWith('/blobs/');
    if (isRest) this.restCalls.push(line);
    const fault = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (fault) fault.times--;
    const json = () => JSON.parse(body.toString() || '{}');
    const [status, data, headers] = fault
      ? [fault.status, { message: fault.message, msg: fault.message }, fault.headers]
      : isRest
        ? this.#rest(request.headers.authorization, line, url, json())
        : url.pathname.startsWith(TWIRP)
          ? this.#artifactService(url.pathname.slice(TWIRP.length), json())
          : this.#blob(request.method, url, body);
    response.writeHead(status, {
      'content-type': Buffer.isBuffer(data) ? 'application/zip' : 'application/json',
      ...headers,
    });
    response.end(Buffer.isBuffer(data) || data === undefined ? data : JSON.stringify(data));
  }

  #rest(authorization, line, url, sent) {
    // The repository is private.
    if (authorization === undefined) return [404, { message: 'Not Found' }];
    const granted = this.#grants.get(authorization.replace(/^(token|bearer) /i, ''));
    if (granted === undefined) return [401, { message: 'Bad credentials' }];
    const refusal = refusalOf(line, granted);
    if (refusal) this.refusedCalls.push(line);
    return refusal ?? answerRest(this, line, url, sent);
  }

  #artifactService(method, { name, name_filter: nameFilter, id_filter: idFilter, expires_at: expires, ...ids }) {
    const [run, attempt] = [Number(ids.workflow_run_backend_id), Number(ids.workflow_job_run_backend_id)];
    const key = `${run}-${attempt}-${name}`;
    const live = this.artifacts.filter((artifact) => artifact.run === run && !artifact.expired);
    const named = live.find(
      (artifact) => artifact.name === name && (artifact.attempt === attempt || !this.reusesNames),
    );
    if (method === 'CreateArtifact') {
      if (named) return [409, { msg: 'an artifact with this name already exists on the workflow run' }];
      if (live.length >= MOST_ARTIFACTS) return [400, { msg: 'too many artifacts' }];
      this.#blocks.set(key, Object.assign([], { expires }));
      return [200, { ok: true, signed_upload_url: `${this.url}/blobs/run/${encodeURIComponent(key)}.zip` }];
    }
    if (method === 'FinalizeArtifact') {
      const blocks = this.#blocks.get(key);
      const { id } = this.store({ name, run, attempt, zip: Buffer.concat(blocks), expires: blocks.expires });
      return [200, { ok: true, artifact_id: String(id) }];
    }
    if (method === 'DeleteArtifact') {
      this.artifacts = this.artifacts.filter((artifact) => artifact !== named);
      return [200, { ok: true, artifact_id: String(named.id) }];
    }
    if (method === 'GetSignedArtifactURL') return [200, { signed_url: `${this.url}/blobs/run/${named.id}.zip` }];
    const found = live.filter(
      (artifact) => (nameFilter ?? artifact.name) === artifact.name && Number(idFilter ?? artifact.id) === artifact.id,
    );
    const describe = (artifact) => ({
      workflow_run_backend_id: String(run),
      workflow_job_run_backend_id: String(artifact.attempt),
      database_id: String(artifact.id),
      name: artifact.name,
      size: String(artifact.zip.length),
      digest: artifact.digest,
    });
    return [200, { artifacts: found.map(describe) }];
  }

  #blob(method, url, body) {
    const name = decodeURIComponent(url.pathname.replace(/^.*\/|\.zip$/g, ''));
    if (method === 'GET') return [200, this.artifacts.find(({ id }) => id === Number(name)).zip];
    if (url.searchParams.get('comp') !== 'blocklist') this.#blocks.get(name).push(body);
    return [201];
  }
}
