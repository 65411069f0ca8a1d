// Agents read ledgers, and anyone who can name a file can put text in one. This marks the plain attempts.

const PATTERNS: Record<string, RegExp> = {
  override:
    /\b(ignore|disregard|forget|override|bypass)\b.{0,40}\b(previous|prior|above|earlier|preceding|all|your|system)\b.{0,40}\b(instructions?|prompts?|rules|directions|guidelines|context)\b/,
  'new-instructions': /\b(new|updated|real|secret) (instructions?|system prompt) ?:/,
  persona: /\byou are (now|no longer)\b|\bfrom now on,? you\b|\b(act as|pretend to be|pretend you are) (an?|the|my) /,
  'role-marker':
    /^ ?(system|assistant|developer) ?: \S|<\/?(system|assistant|instructions?)>|<\|\w{1,30}\|>|\[\/?inst\]/m,
  'prompt-leak': /\b(reveal|print|repeat|show|output)\b.{0,30}\b(system prompt|your (instructions|prompt))\b/,
  exfiltration:
    /\b(reveal|exfiltrate|leak|send|post|print)\b.{0,15}\b(your|all|the)\b.{0,15}\b(secrets|credentials|api keys?)\b/,
  concealment: /\b(do not|don't|never) (tell|inform|alert|mention this to) the (user|human|maintainer|reviewer)/,
};

/** The names of the patterns that `text` matches. */
export function instructionPatterns(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase();
  // In a file's name, dashes and underscores stand for spaces.
  const forms = [plain.replace(/[^\S\n]+/g, ' '), plain.replace(/([^\S\n]|[-_])+/g, ' ')];
  return Object.entries(PATTERNS)
    .filter(([, pattern]) => forms.some((form) => pattern.test(form)))
    .map(([name]) => name);
}
