import fc from 'fast-check';

/** Seeded and quick. `ALIBI_FUZZ=100` makes a campaign a hundred times as long, from another seed. */
export function campaign(numRuns) {
  const scale = Number(process.env.ALIBI_FUZZ ?? 1);
  return { seed: scale, numRuns: numRuns * scale };
}

export const CAMPAIGN_TIMEOUT = 60_000 * Number(process.env.ALIBI_FUZZ ?? 1);

/** Text that is made of these pieces. */
export const soup = (pieces, maxLength = 12) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));

/** One of the texts, with a few stretches cut out, doubled, or replaced by one of the pieces. */
export function mutated(texts, pieces) {
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(40), fc.constantFrom(undefined, '', ...pieces));
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 4 })).map(([start, edits]) =>
    edits.reduce((text, [place, length, piece]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + (piece ?? text.slice(at, at + length).repeat(2)) + text.slice(at + length);
    }, start),
  );
}
