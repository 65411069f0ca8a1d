// A project's own Maven or Gradle command, as a suite.
import { GRADLE_TEST_TASKS } from '../../../core/dispatch/placeholders.js';
import type { Tree } from '../../../git/tree.js';
import { listOf } from '../../../util/words.js';
import { textBehind } from '../../files/linked-files.js';
import type { Adoption, OwnCommand } from '../../provider.js';
import {
  flagAmong,
  NOT_ONE_COMMAND,
  PACKAGES,
  readCommand,
  startsTool,
  takeFlag,
  type Word,
} from '../compiled/command.js';
import type { Build } from './build.js';

const MAVEN = /^mvn[wd]?$/;
const GRADLE = /^gradlew?(\.bat)?$/;
const SKIPS_TESTS = /^-D(skipTests|maven\.test\.skip)(=true)?$/;
/** What these send elsewhere must be the whole build's. */
const PUBLISHES = /^(?!-)(.*:)?(deploy|sonar(qube)?|coveralls\w*|publish\w*|release|jib)(:.*)?$/;
const UNFOLLOWED = {
  maven: ['-pl', '--projects', '-f', '--file', '-rf', '--resume-from', '-N', '--non-recursive', '-fn', '--fail-never'],
  gradle: ['-p', '--project-dir', '-b', '--build-file', '-c', '--settings-file', '--tests', '--include-build'],
};

const testsWithMaven = (args: string[]): boolean =>
  args.some((word) => /^(test|package|integration-test|verify|install|deploy)$/.test(word)) &&
  !args.some((word) => SKIPS_TESTS.test(word));

function testsWithGradle(args: string[]): boolean {
  const { values: excluded, rest } = takeFlag(
    args.map((value) => ({ written: value, value })),
    '-x',
    '--exclude-task',
  );
  const isTesting = ({ value }: Word): boolean => /^(?!-)(.*:)?(build|check|\w*[tT]est)$/.test(value);
  return rest.some(isTesting) && !excluded.includes('test') && !excluded.includes('check');
}

function whyNotGradle(tree: Tree, { modules }: Build, args: readonly Word[]): string | undefined {
  const tasks = takeFlag(args, '-x', '--exclude-task').rest.map(({ value }) => value);
  if (!tasks.some((task) => GRADLE_TEST_TASKS.includes(task)))
    return `Only ${listOf(GRADLE_TEST_TASKS)} are sure to be tasks of every project, and it runs none of them.`;
  const scripts = modules.flatMap(({ settings }) => settings).filter((path) => /\.gradle(\.kts)?$/.test(path));
  return tasks.includes('test') && scripts.some((path) => /multiplatform/i.test(textBehind(tree, path)))
    ? 'A multiplatform project has no task named test.'
    : undefined;
}

export function adopt(tree: Tree, builds: readonly Build[], { run, cwd }: OwnCommand): Adoption | undefined {
  const isMaven = startsTool(run, MAVEN, testsWithMaven);
  if (!isMaven && !startsTool(run, GRADLE, testsWithGradle)) return undefined;
  const tool = isMaven ? 'maven' : 'gradle';
  const command = readCommand(run);
  if (!command || !(isMaven ? MAVEN : GRADLE).test(command.tool)) return NOT_ONE_COMMAND;
  // The starter workflow names the POM that Maven would take anyway.
  const named = takeFlag(command.args, '-f', '--file');
  const args = isMaven && named.values.every((file) => /^(\.\/)?pom\.xml$/.test(file)) ? named.rest : command.args;
  const flag = flagAmong(args, ...UNFOLLOWED[tool]);
  if (flag !== undefined) return { why: `With ${flag}, it does not simply test the whole build.` };
  const publisher = args.find(({ value }) => PUBLISHES.test(value));
  if (publisher) return { why: `It also runs ${publisher.value}, which needs the whole build.` };
  const build = builds.find((each) => each.tool === tool && each.folder === cwd);
  if (!build) return { why: 'It does not start in the root folder of a build.' };
  const rivals = builds.filter((each) => each !== build && each.folder === cwd);
  const isMixed = (rival: Build): boolean =>
    isMaven
      ? rival.modules.some(({ folder }) => !build.modules.some((module) => module.folder === folder))
      : rival.modules.length + build.modules.length > 2;
  if (rivals.some(isMixed))
    return { why: 'Maven and Gradle both build this folder, and name its modules differently.' };
  const optional = build.modules.filter(({ isOptional }) => isOptional).map(({ name }) => name);
  if (optional.length > 0) return { why: `Only a profile or a condition brings ${listOf(optional)} into the build.` };
  const why = isMaven ? undefined : whyNotGradle(tree, build, args);
  return why === undefined ? { name: tool, run: command.withArgs([...args, PACKAGES]) } : { why };
}
