// cmd.exe ends with 1 when it finds no program, just as a failed test does. So the program is looked for as it would.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';

const BUILT_IN =
  /^(assoc|break|call|cd|chdir|cls|color|copy|date|del|dir|echo|endlocal|erase|exit|for|ftype|goto|if|md|mkdir|mklink|move|path|pause|popd|prompt|pushd|rd|rem|ren|rename|rmdir|set|setlocal|shift|start|time|title|type|ver|verify|vol)(?![\w-])/i;

function isThere(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch (error) {
    // An app's alias, such as the Store's python, refuses to be looked at.
    return !/ENOENT|ENOTDIR/.test(String(error));
  }
}

/** Whether the program that `script` begins with is not there. False in any doubt, which leaves a failure a failure. */
export function lacksProgram(script: string, cwd: string, env: NodeJS.ProcessEnv): boolean {
  const [, quoted, bare] = /^[\s@(]*(?:"([^"%]+)"|([\w.:\\-]+))(?=$|[\s&|)])/.exec(script) ?? [];
  const program = (quoted ?? bare)?.replaceAll('\\', '/');
  // After `||` or a single `&` another command runs, and the status is that one's.
  const goesOn = /[&|]/.test(script.replace(/"[^"]*"|&&|>&/g, ''));
  if (program === undefined || goesOn || (bare !== undefined && BUILT_IN.test(bare))) return false;
  const listed = (name: string): string[] =>
    Object.entries(env).flatMap(([key, value = '']) => (key.toUpperCase() === name ? value.split(';') : []));
  const folders = program.includes('/') ? [''] : ['', ...listed('PATH')];
  const endings = ['', '.com', '.exe', '.bat', '.cmd', ...listed('PATHEXT')];
  return !folders.some((folder) =>
    endings.some((ending) => isThere(resolve(cwd, folder.replaceAll('"', ''), program + ending))),
  );
}
