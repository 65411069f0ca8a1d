export const id = 594;
export const ids = [594];
export const modules = {

/***/ 1594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WORKFLOW_PATH: () => (/* binding */ WORKFLOW_PATH),
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __webpack_require__(3071);
// EXTERNAL MODULE: ./.build/config/load.js
var load = __webpack_require__(4777);
// EXTERNAL MODULE: ./.build/evidence/surveys.js
var evidence_surveys = __webpack_require__(7685);
// EXTERNAL MODULE: ./.build/evidence/providers.js + 37 modules
var providers = __webpack_require__(5751);
// EXTERNAL MODULE: ./.build/git/base.js
var base = __webpack_require__(3800);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(5729);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(6804);
;// CONCATENATED MODULE: ./.build/render/templates/config.js


const NO_SUITES = `# No suite was found. Declare yours:
# checks:
#   unit:
#     type: unit
#     files: ["**/*.test.ts"]
#     run: npx vitest run {files}
`;
function configTemplate(suites, doubts) {
    const checks = `# A suite with \`files\` has a check for each file, reached through imports. One with \`each\` has a
# check for each package. Any other is one check, which depends on its \`inputs\`.
${doubts.map((doubt) => `# Check this by hand: ${(0,render_escape/* plainText */.wh)(doubt)}\n`).join('')}${(0,dist/* stringify */.As)({ checks: suites }, { lineWidth: 0, aliasDuplicateObjects: false })}`;
    return `# Alibi's config. Try an edit with: alibi plan --config .github/alibi.yml
version: 1

${Object.keys(suites).length > 0 ? checks : NO_SUITES}
# Where code reaches files in a way that imports do not show, say what it can reach.
# boundaries:
#   - { in: test/cli.test.ts, reaches: ["bin/**"], why: only spawns our own CLI }

# A changed file that nothing accounts for runs everything. List those that affect no check as inert.
# policy:
#   inert: ["**/*.md", LICENSE, ".vscode/**"]
#   rules:
#     - { id: migrations, when: { paths: ["db/**"] }, full: true }

# In shadow mode everything still runs, and the plan is a prediction.
trust:
  stage: shadow
`;
}

;// CONCATENATED MODULE: ./.build/render/templates/workflow.js

function workflowTemplate({ action, branch, setup }) {
    const steps = setup.length > 0 ? (0,dist/* stringify */.As)(setup, { lineWidth: 0 }) : '# Install your toolchain and dependencies here.\n';
    return `name: Alibi
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]
permissions:
  contents: read
jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      matrix: \${{ steps.alibi.outputs.matrix }}
      any: \${{ steps.alibi.outputs.any }}
    steps:
      - uses: actions/checkout@v7
      - id: alibi
        uses: ${action}

  checks:
    name: \${{ matrix.name }}
    needs: plan
    if: needs.plan.outputs.any == 'true'
    runs-on: \${{ matrix.os || 'ubuntu-latest' }}
    strategy:
      fail-fast: false
      matrix: \${{ fromJSON(needs.plan.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v7
${steps.replace(/^(?=.)/gm, '      ')}      - uses: ${action}
        with:
          command: run

  # Make this job the one required check.
  report:
    needs: [plan, checks]
    if: always()
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: ${action}
        with:
          command: report
          needs: \${{ toJSON(needs) }}
`;
}

// EXTERNAL MODULE: ./.build/app/local.js + 6 modules
var local = __webpack_require__(5844);
;// CONCATENATED MODULE: ./.build/app/init.js











const WORKFLOW_PATH = '.github/workflows/alibi.yml';
/** Writes the discovered config and a workflow. `action` is what the workflow's `uses:` names. */
async function init(cwd, action) {
    const git = await git_git/* Git */.T.open(cwd);
    const { surveys, config } = await (0,local/* withSubject */.tX)({ cwd }, async ({ comparison }) => ({
        surveys: await (0,evidence_surveys/* surveyAll */.Ak)(providers/* PROVIDERS */.x, comparison),
        config: await (0,load/* loadConfig */.Z)(comparison.head),
    }), []);
    const suites = config?.checks ?? (0,evidence_surveys/* discoveredSuites */.g6)(surveys);
    const remoteDefault = await (0,base/* remoteDefaultBranch */.Ki)(git);
    const branch = remoteDefault?.replace(/^origin\//, '') ??
        ((await git.find(['rev-parse', '--verify', '--quiet', 'refs/heads/master'])) ? 'master' : 'main');
    const setup = surveys.done.flatMap(({ survey }) => survey.setupSteps(suites));
    const doubts = config?.checks ? [] : (0,evidence_surveys/* discoveryGaps */.e0)(surveys).map(({ detail }) => detail);
    const result = { written: [], kept: [], suites, doubts };
    const files = [
        { names: config_config/* CONFIG_PATHS */.iE, text: configTemplate(suites, doubts) },
        {
            names: [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')],
            text: workflowTemplate({ action, branch, setup }),
        },
    ];
    for (const { names, text } of files) {
        const existing = names.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.root, name)));
        const [path] = names;
        if (existing !== undefined)
            result.kept.push(existing);
        else if (path !== undefined) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(git.root, path)), { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(git.root, path), text, { flag: 'wx' });
            result.written.push(path);
        }
    }
    return result;
}


/***/ })

};
