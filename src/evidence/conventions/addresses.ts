// What the text of test code says of servers on this machine, in any language.

export interface Traffic {
  /** The fixed local ports that it names and does not open. */
  ports: string[];
  /** It names a local address whose port is not written there, or takes an address from elsewhere. */
  hasOpenAddress: boolean;
  /** The hosts without a dot or a port that it names, which may be Compose services. */
  hosts: string[];
  /** It starts containers from a Dockerfile, or from a Compose file. */
  starts?: 'image' | 'compose';
}

const HOST = String.raw`(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])`;
/** An address with another scheme is a database's. */
const ADDRESS = new RegExp(String.raw`(?:(?:http|ws|grpc)s?://|(?<!Host["'], )["'\`])${HOST}(?::(\d{2,5})\b)?`, 'g');
/** A container is called by a name without a dot. */
const CONTAINER =
  /(?:http|ws|grpc)s?:\/\/(?!localhost\b)([a-z][\w-]*|host\.docker\.internal|[\w.-]{1,80}\.localhost)(?::(\d{2,5}))?(?=["'`/])/g;
const VARIABLE = String.raw`(?:(?:process|meta)\.env[.[]|\b(?:[gG]etenv|LookupEnv|environ\.get|env::var|getProperty)\(|environ\[)["']?`;
/** An address that a variable or a fixture holds, or a browser's visit. */
const GIVEN_ADDRESS = new RegExp(
  [
    String.raw`${VARIABLE}(?!\w{0,40}(?:DATABASE|DB_|PG|POSTGRES|SQL|REDIS|MONGO|AMQP|SMTP|PROXY))\w{0,40}(?:UR[LI]|HOST|ENDPOINT|ADDR|ADDRESS|TARGET|ORIGIN)\b(?!["'\]]{0,2} = )`,
    String.raw`\b(?:[gG]et|[pP]ost|request|supertest|agent|Dial)\((?:os\.|System\.)?${VARIABLE}`,
    String.raw`\bdef \w+\([^)]{0,200}\bbase_url[,):]|\bpage\.goto\(`,
  ].join('|'),
);
const BUILDS_IMAGE = /[fF]romDocker[fF]ile\b|\bDockerImage\(|\.BuildAndRun\w*\(|\bimages\.build\(|\.buildImage\(/;
const COMPOSES = /(?:DockerCompose\w{0,20}|ComposeContainer)(?:<>)?\(|\bdocker_services\b/;
/** A setting for an address, or a request to one that is worked out elsewhere. */
const OPEN_ADDRESS =
  /(?:BASE|API|SERVER|APP|SERVICE|TARGET|SITE|BACKEND|WS|E2E)_(?:URL|HOST)|\b(?<!\.)(?:fetch|axios(?:\.\w+)?|new WebSocket|(?:requests|httpx)\.(?:get|post))\(\s{0,40}(?:f?["'`]\$?\{|[\w.]{1,80}\s?[,)+(])/;
/** A port that is settled ahead of the test, unlike one that a helper is handed. */
const SET_PORT =
  /PORT\b|[pP]ort\w{0,9}\W{1,6}\d{4}|["'], ?\d{4,5}\b|(?:[cC]onfig|[sS]ettings|env)\w{0,9}\.[pP]ort|getProperty/;
/** Most tests hold none of these, which is quick to see. */
const MARKS =
  /:\/\/|[eE]nv|getProperty|base_url|\.goto\(|ocker|Compose|\.build|localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|_URL|_HOST|fetch\(|axios|WebSocket\(|requests\.|httpx\./;

/** `got` is also what tests call a result. */
const CALLS =
  /\b(?<!\.|async |function )(?:(?:(?:globalThis\.)?fetch|axios|ky|superagent|urlopen)(?:\.\w+)?|got(?:\.(?:get|post|put|patch|head|delete|stream|paginate|extend))?)\(|\bnew (?:WebSocket|EventSource)\(|\b(?:https?|net|grpc|websockets?|socket)\.(?:[gG]et|Post\w*|Head\b|request|DefaultClient|Client\{|(?:create_?)?[cC]onnect\w*|Dial\w*|NewClient|insecure_channel)|\b(?:requests|httpx|aiohttp)\.\w+\(|\.urlopen\(|HTTPConnection\(|\b(?:HttpClient|HttpURLConnection|RestAssured|RestTemplate|OkHttpClient|WebClient|reqwest|ureq|TcpStream)\b|\.open(?:Connection|Stream)\(|\b(?:page\.goto|(?:driver|browser|selenium)\.(?:get|visit)|chromedp\.Navigate)\(/;
const OPENS =
  /\b(?:[lL]isten(?:AndServe)?|serve|create\w*Server|bind|run_simple|make_server)\(|Server(?:Socket)?(?:\.create)?\(|uvicorn\.run|SpringBootTest/;
/** The tests of a lint rule only quote their requests. */
const FAKES =
  /["'](?:msw|nock|fetch-mock|[\w-]+-fetch-mock|axios-mock-adapter)["'/]|(?:stubGlobal|spyOn|mock)\([^)\n]{0,20}["'](?:fetch|axios)["']|\.fetch = |\b(?:responses\.(?:add|activate)|respx|requests_mock|httpx_mock|httpmock|WireMock|ASGITransport|RuleTester)\b/;

/** It has the platform, or a well-known client, make a request that it does not answer itself. */
export const makesRequests = (text: string): boolean => CALLS.test(text) && !FAKES.test(text);

export const opensPort = (text: string): boolean => OPENS.test(text);

export function trafficOf(_path: string, bytes: Buffer): Traffic | undefined {
  const text = bytes.toString('latin1');
  if (!MARKS.test(text)) return undefined;
  const starts = BUILDS_IMAGE.test(text) ? 'image' : COMPOSES.test(text) ? 'compose' : undefined;
  const containers = [...text.matchAll(CONTAINER)];
  const hosts = [...new Set(containers.flatMap(([, host = '', port]) => (port ? [] : host)))];
  const named = [
    ...[...text.matchAll(ADDRESS)].map(([, port]) => port),
    ...containers.flatMap(([, , port]) => port ?? []),
  ];
  const hasOpenAddress =
    (named.includes(undefined) && SET_PORT.test(text)) || OPEN_ADDRESS.test(text) || GIVEN_ADDRESS.test(text);
  if (!starts && ((!named.some(Boolean) && !hasOpenAddress && hosts.length === 0) || FAKES.test(text)))
    return undefined;
  // A file may open one port for a stand-in, and call the product on another.
  const rest = opensPort(text) ? text.replace(/\/\/[^\s/]+/g, '') : '';
  const ports = [...new Set(named)].filter((port) => port !== undefined).filter((port) => !rest.includes(port));
  return { ports, hasOpenAddress, hosts, ...(starts && { starts }) };
}
