// The JDK that a build needs.
import type { SetupStep } from '../../../config/setup-step.js';
import type { Tree } from '../../../git/tree.js';
import { unique } from '../../../util/collections.js';
import { inFolder } from '../../../util/paths.js';
import { textBehind } from '../../files/linked-files.js';
import { nearestFile, pinnedVersion } from '../../files/tool-versions.js';
import type { Build } from './build.js';

const NUMBER = String.raw`(?:1[._])?(\d{1,2})\b`;
const RELEASE = new RegExp(
  String.raw`(?:<(?:maven\.compiler\.\w+|java\.version|jdk\.version|release|source|target)>\s*` +
    String.raw`|<requireJavaVersion>\s*<version>\s*\[?` +
    String.raw`|(?:(?:source|target)Compatibility|options\.release)[\s=.(set'"]{1,12}(?:JavaVersion\.VERSION_)?)${NUMBER}`,
  'g',
);
const TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\(\s*["']?(\d{1,2})\b/g;
/** Each with the oldest release that it compiles for, and the first Gradle that runs on it, as 100 × major + minor. */
const JDKS = [
  { jdk: 17, oldest: 7, gradle: 703 },
  { jdk: 21, oldest: 8, gradle: 805 },
  { jdk: 25, oldest: 8, gradle: 901 },
  { jdk: 11, oldest: 6, gradle: 500 },
  { jdk: 8, oldest: 1, gradle: 0 },
];

const numbersIn = (text: string, pattern: RegExp): number[] =>
  [...text.matchAll(pattern)].map(([, number]) => Number(number));

function wrapperVersion(tree: Tree, { folder, tool }: Build): number {
  const settings = tool === 'gradle' && nearestFile(tree, folder, 'gradle/wrapper/gradle-wrapper.properties');
  const [, major, minor] = /gradle-(\d+)\.(\d+)/.exec(settings ? textBehind(tree, settings) : '') ?? [];
  return major === undefined ? Infinity : Number(major) * 100 + Number(minor);
}

/** The last is the one that the tool runs on. The others are for Gradle's toolchains. */
function jdksOf(tree: Tree, build: Build): string[] {
  const files = unique(build.modules.flatMap(({ settings }) => settings)).filter((path) =>
    /\.(xml|gradle|kts)$/.test(path),
  );
  const text = files.map((path) => textBehind(tree, path)).join('\n');
  const [toolchains, releases] = [numbersIn(text, TOOLCHAIN), numbersIn(text, RELEASE)];
  const sdkman = /^java=(\d+)/m.exec(textBehind(tree, inFolder(build.folder, '.sdkmanrc')))?.[1];
  const pinned = (pinnedVersion(tree, build.folder, 'java') ?? sdkman)?.replace(/^1\./, '').replace(/\..*/, '');
  const usable = JDKS.filter(({ gradle }) => gradle <= wrapperVersion(tree, build));
  const [newest, oldest] = [Math.max(...releases, ...toolchains), Math.min(...releases)];
  const fitting = usable.filter(({ jdk }) => jdk >= newest);
  const chosen = fitting.find((each) => each.oldest <= oldest) ?? fitting[0];
  const main = pinned ?? String(chosen?.jdk ?? (toolchains.includes(newest) ? usable[0]?.jdk : newest));
  return [...unique(toolchains.map(String)).filter((version) => version !== main), main];
}

export function setupSteps(tree: Tree, builds: readonly Build[]): SetupStep[] {
  const [first] = builds;
  if (!first) return [];
  const file = nearestFile(tree, first.folder, '.java-version');
  const versions = unique(
    builds
      .toReversed()
      .flatMap((build) => jdksOf(tree, build))
      .reverse(),
  ).reverse();
  const version: SetupStep['with'] = file ? { 'java-version-file': file } : { 'java-version': versions.join('\n') };
  return [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...version, cache: first.tool } }];
}
