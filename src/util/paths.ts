// Repository paths: relative to the root, with forward slashes. The root folder is the empty string.

const [SLASH, DOT] = [47, 46];

/** `lastIndexOf` leaves optimized code for the runtime, which costs several times this loop. */
function lastSlash(path: string): number {
  let at = path.length - 1;
  while (at >= 0 && path.charCodeAt(at) !== SLASH) at--;
  return at;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(lastSlash(path), 0));
}

export function nameOf(path: string): string {
  return path.slice(lastSlash(path) + 1);
}

/** With its dot; empty for `Makefile` and `.npmrc`. */
export function extensionOf(path: string): string {
  for (let at = path.length - 1; at > 0 && path.charCodeAt(at) !== SLASH; at--) {
    if (path.charCodeAt(at) === DOT) return path.charCodeAt(at - 1) === SLASH ? '' : path.slice(at);
  }
  return '';
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.length - extensionOf(path).length);
}

export function inFolder(folder: string, name: string): string {
  return folder && name ? `${folder}/${name}` : folder || name;
}

/** Follows `relative` from `folder`. Undefined when it leaves the repository. */
export function joinPath(folder: string, relative: string): string | undefined {
  let path = folder;
  for (let start = 0; start < relative.length;) {
    let end = start;
    while (end < relative.length && relative.charCodeAt(end) !== SLASH) end++;
    const segment = relative.slice(start, end);
    start = end + 1;
    if (segment === '..') {
      if (path === '') return undefined;
      path = folderOf(path);
    } else if (segment !== '.') path = inFolder(path, segment);
  }
  return path;
}

export function isWithin(folder: string, path: string): boolean {
  return folder === '' || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));
}

export function relativePath(folder: string, path: string): string {
  if (!isWithin(folder, path)) return inFolder('..', relativePath(folderOf(folder), path));
  return folder === '' ? path : path.slice(folder.length + 1);
}

/** The folder and those above it, nearest first, ending with the root. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder];
  for (let current = folder; current !== ''; folders.push(current)) current = folderOf(current);
  return folders;
}

export function isRepositoryPath(path: string): boolean {
  return !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);
}
