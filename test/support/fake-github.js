// GitHub on loopback: the REST calls that Alibi makes, and the artifact service.
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { unzipSync, zipSync } from 'fflate';

const TWIRP = '/twirp/github.actions.results.api.v1.ArtifactService/';
const MOST_ARTIFACTS = 500;
const LONGEST_COMMENT = 65_536;
export const BOT = { login: 'github-actions[bot]', type: 'Bot' };

export class FakeGitHub {
  artifacts = [];
  comments = [];
  /** "METHOD path" of every REST request. */
  restCalls = [];
  #faults = [];
  #blocks = new Map();
  #nextId = 9000;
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

  /** The variables that point every GitHub client here. */
  env(job = 'job') {
    const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:run:${job}` })).toString('base64url');
    return { GITHUB_API_URL: this.url, ACTIONS_RESULTS_URL: `${this.url}/`, ACTIONS_RUNTIME_TOKEN: `e30.${claims}.x` };
  }

  /** Answers the next `times` requests that match "METHOD path" with an error. */
  fail(pattern, { status, times = Infinity, headers = {}, message = 'Injected' }) {
    this.#faults.push({ pattern, status, times, headers, message });
  }

  /** An artifact's files, as text by name. */
  files(name) {
    const { zip } = this.artifacts.find((artifact) => artifact.name === name);
    return Object.fromEntries(
      Object.entries(unzipSync(zip)).map(([file, bytes]) => [file, Buffer.from(bytes).toString()]),
    );
  }

  json(name, file) {
    return JSON.parse(this.files(name)[file]);
  }

  replaceFiles(name, files) {
    const zip = zipSync(Object.fromEntries(Object.entries(files).map(([file, text]) => [file, Buffer.from(text)])));
    Object.assign(
      this.artifacts.find((artifact) => artifact.name === name),
      { zip: Buffer.from(zip) },
    );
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
        ? this.#rest(line, url, json())
        : url.pathname.startsWith(TWIRP)
          ? this.#artifactService(url.pathname.slice(TWIRP.length), json())
          : this.#blob(request.method, url, body);
    response.writeHead(status, {
      'content-type': Buffer.isBuffer(data) ? 'application/zip' : 'application/json',
      ...headers,
    });
    response.end(Buffer.isBuffer(data) || data === undefined ? data : JSON.stringify(data));
  }

  #artifactService(method, { name, name_filter: nameFilter, id_filter: idFilter }) {
    const blobUrl = `${this.url}/blobs/run/${encodeURIComponent(name)}.zip`;
    const live = this.artifacts.filter(({ expired }) => !expired);
    if (method === 'CreateArtifact') {
      if (live.some((artifact) => artifact.name === name))
        return [409, { msg: 'an artifact with this name already exists on the workflow run' }];
      if (live.length >= MOST_ARTIFACTS) return [400, { msg: 'too many artifacts' }];
      this.#blocks.set(name, []);
      return [200, { ok: true, signed_upload_url: blobUrl }];
    }
    if (method === 'FinalizeArtifact') {
      // Ids fall, since GitHub's are not chronological.
      const id = this.#nextId--;
      const zip = Buffer.concat(this.#blocks.get(name));
      this.artifacts.push({ id, name, zip, digest: `sha256:${createHash('sha256').update(zip).digest('hex')}` });
      return [200, { ok: true, artifact_id: String(id) }];
    }
    if (method === 'GetSignedArtifactURL') return [200, { signed_url: blobUrl }];
    const found = live.filter(
      (artifact) => (nameFilter ?? artifact.name) === artifact.name && Number(idFilter ?? artifact.id) === artifact.id,
    );
    const describe = (artifact) => ({
      workflow_run_backend_id: 'run',
      workflow_job_run_backend_id: 'job',
      database_id: String(artifact.id),
      name: artifact.name,
      size: String(artifact.zip.length),
      digest: artifact.digest,
    });
    return [200, { artifacts: found.map(describe) }];
  }

  #blob(method, url, body) {
    const name = decodeURIComponent(url.pathname.replace(/^.*\/|\.zip$/g, ''));
    if (method === 'GET') return [200, this.artifacts.find((artifact) => artifact.name === name).zip];
    if (url.searchParams.get('comp') !== 'blocklist') this.#blocks.get(name).push(body);
    return [201];
  }

  #rest(line, url, { body }) {
    if (line === 'GET /user') return [403, { message: 'Resource not accessible by integration' }];
    if (body?.length > LONGEST_COMMENT) return [422, { message: 'Body is too long' }];
    if (/^GET \/repos\/.*\/issues\/\d+\/comments$/.test(line)) return this.#page(this.comments, url);
    if (/^POST \/repos\/.*\/issues\/\d+\/comments$/.test(line)) {
      this.comments.push({ id: this.comments.length + 1, user: BOT, body, edits: 0 });
      return [201, this.comments.at(-1)];
    }
    const comment = line.startsWith('PATCH') && this.comments.find(({ id }) => line.endsWith(`/issues/comments/${id}`));
    return comment
      ? [200, Object.assign(comment, { body, edits: comment.edits + 1 })]
      : [404, { message: 'Not Found' }];
  }

  #page(items, url) {
    const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
    const page = Number(url.searchParams.get('page') ?? 1);
    const next = new URL(url);
    next.searchParams.set('page', page + 1);
    return [
      200,
      items.slice((page - 1) * size, page * size),
      items.length > page * size ? { link: `<${next}>; rel="next"` } : {},
    ];
  }
}
