// Repository paths: relative to the root, with forward slashes. The root folder is the empty string.

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** With its dot; empty for `Makefile` and `.npmrc`. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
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
  for (const segment of relative.split('/')) {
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
