// One config serves every system, so the few forms of sh that cmd.exe has another spelling for are respelled.

/** Text in double quotes, a whole word or value in single quotes, or the start of a command with its program's path. */
const FORMS = /"(?:\\"|[^"])*"|(?<=^|[\s=])'([^'\n]*)'(?=$|[\s&|)])|(?<=^|[&|(\n])([ \t]*(?:sh )?)([\w.-]+\/[\w./-]+)/g;

/** Maven and Gradle keep a batch file beside the shell script, which cmd.exe finds by the same name. */
const WRAPPER = /\/(mvnw|gradlew)$/;

export function inCmdSyntax(command: string): string {
  return command.replace(FORMS, (form, quoted?: string, lead: string = '', program?: string) => {
    if (quoted !== undefined) return `"${quoted.replaceAll('"', '\\"')}"`;
    if (program === undefined) return form.replace(/\\([$`])/g, '$1');
    if (lead.endsWith('sh ') && !WRAPPER.test(program)) return form;
    // A slash would begin a switch.
    return lead.replace('sh ', '') + program.replaceAll('/', '\\');
  });
}
