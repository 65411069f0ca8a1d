version: 1

checks:
  unit:
    type: unit
    files: ['test/**/*.test.js']
    exclude: ['fixtures/**'] # the sample project's tests are data here
    inputs: ['fixtures/**', vitest.config.js]
    # Not `npm test`, which would pass over the end-to-end files among these.
    run: npx vitest run --reporter=default --reporter={reporters}/node_modules/vitest.cjs {files}
    shards: 4
    matrix: { node: [20, 24] }
  # The other tests need sh, symbolic links or names that Windows refuses.
  systems:
    type: unit
    files: ['test/{core,util}/**/*.test.js', test/run/platform.test.js]
    inputs: ['fixtures/**', vitest.config.js]
    run: npx vitest run --reporter=default --reporter={reporters}/node_modules/vitest.cjs {files}
    full: npx vitest run --reporter=default --reporter={reporters}/node_modules/vitest.cjs test/core/ test/util/ test/run/platform.test.js
    matrix: { os: [windows-latest, macos-latest] }
  workflows:
    type: e2e
    files: ['test/workflow/*.act.js']
    inputs:
      [
        action.yml,
        'dist/**',
        README.md,
        'docs/**/*.md',
        '.github/**',
        'fixtures/shop/**',
        scripts/test-workflow.sh,
        .ci/install-tools,
      ]
    run: npm run test:workflow -- --reporter=default --reporter={reporters}/node_modules/vitest.cjs {files}
  # Most tests run dist/ and not src/. This check is what ties the two together.
  dist:
    type: build
    inputs:
      [
        'src/**',
        'dist/**',
        scripts/bundle.js,
        scripts/entries.cjs,
        .ci/check-dist,
        tsconfig.json,
        package.json,
        package-lock.json,
      ]
    run: .ci/check-dist
  lint:
    type: lint
    inputs: ['**', .oxlintrc.json, .prettierrc.json, .prettierignore]
    run: npm run lint
  python:
    type: lint
    inputs: ['src/**/*.py', ruff.toml, .ci/lint-python, .ci/install-tools]
    run: .ci/lint-python
  typecheck:
    type: typecheck
    inputs: ['src/**', tsconfig.json]
    run: npm run typecheck

boundaries:
  - in: src/run/hook-files.ts
    reaches: ['src/run/hooks/**']
    why: it copies the reporters and launchers
  - in: '{src,dist}/**'
    reaches: []
    why: it reads and runs only the repository that it is given, and tests give it a temporary one or a fixture
  - in: test/support/cli.js
    reaches: ['dist/{cli,bundle}/**']
    why: it starts the bundled command line
  - in: test/support/action.js
    reaches: [action.yml, 'dist/{action,bundle}/**']
    why: it starts the bundled action
  - in: test/support/repo.js
    reaches: []
    why: it works only in the temporary folders that it makes
  - in: test/app/doctor/support.js
    reaches: []
    why: it reads only a temporary repository
  - in: test/support/manual.js
    reaches: [README.md, 'docs/**', 'src/**', package.json, 'fixtures/shop/**']
    why: it reads the manual, and the files that the manual is checked against

policy:
  inert: ['**/*.md', '!fixtures/**', docs/comment.png, LICENSE]

trust:
  stage: shadow
  classes:
    all: { paths: ['**'] }
