// What a tool's output says, whatever its format. Paths are as the tool wrote them.

export interface Project {
  name: string;
  folder?: string;
}

export type Finding = { commit?: string } & (
  | { about: 'tests'; files: string[] }
  | { about: 'projects'; projects: Project[] }
  | { about: 'targets'; targets: { folder: string; name: string }[] }
  /** `needs` holds the names of the projects that each depends on. */
  | { about: 'graph'; projects: Project[]; needs: Map<string, string[]> }
  /** By the test's name, the files that it ran. */
  | { about: 'coverage'; covered: Map<string, Set<string>> }
);

/** Its message completes a sentence that begins with the file, and quotes none of the content. */
export class UnreadableFinding extends Error {}
