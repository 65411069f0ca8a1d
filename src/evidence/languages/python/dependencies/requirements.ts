// pip's requirements files. One that was compiled says in its comments who needs each entry.
import { folderOf, nameOf } from '../../../../util/paths.js';
import { isSample } from '../files.js';
import { addPackage, emptyEnvironment, type Environment } from './environment.js';
import { distributionName, requirementName } from './names.js';

export function isRequirementsFile(path: string): boolean {
  if (!/\.(txt|in)$/.test(path) || isSample(path) || /(^|\/)tests?\/.*\//.test(path)) return false;
  return /(^|[-_.])(requirements|constraints)([-_.]|$)/.test(nameOf(path)) || nameOf(folderOf(path)) === 'requirements';
}

/** Lines as pip reads them: a backslash joins one to the next, unless all of it is a comment. */
function linesOf(text: string): { requirement: string; comment: string }[] {
  const joined = text
    .split(/\r\n?|\n/)
    .map((line) => (/^\s*#/.test(line) ? ` ${line}\n` : line.endsWith('\\') ? line.slice(0, -1) : `${line}\n`));
  return joined
    .join('')
    .split('\n')
    .map((line) => {
      const start = line.search(/(?<=^|\s)#|$/);
      return { requirement: line.slice(0, start).trim().replace(/\s+/g, ' '), comment: line.slice(start + 1).trim() };
    });
}

/** The paths, as they are written, of the files that `-r` and `-c` take in. */
export function includedBy(text: string): string[] {
  return linesOf(text).flatMap(
    ({ requirement }) => /^(?:-[rc] ?|--(?:requirement|constraint)[ =])["']?([^"']+)/.exec(requirement)?.[1] ?? [],
  );
}

export function readRequirements(text: string): Environment {
  const environment = emptyEnvironment(/#\s+via\b/.test(text));
  const users: [user: string, needed: string][] = [];
  let name = '';
  let inVia = false;
  for (const { requirement, comment } of linesOf(text)) {
    if (requirement !== '') {
      name = requirementName(requirement.replace(/^(-e|--editable)[ =]/, '').replace(/ --hash.*/, ''));
      inVia = false;
      if (name === '') environment.rest += `${requirement}\n`;
      else addPackage(environment, name, requirement);
    }
    inVia = comment !== '' && (inVia || /^via\b/.test(comment));
    if (!inVia || name === '') continue;
    for (const user of comment.replace(/^via\b/, '').split(','))
      if (user.trim() !== '') users.push([user.trim(), name]);
  }
  for (const [user, needed] of users) {
    const known = environment.packages.get(distributionName(user));
    if (known) known.needs.push(needed);
    else if (!user.startsWith('-c')) environment.direct.add(needed);
  }
  return environment;
}
