/** Finding what is folded away in a page, and keeping its blanks apart from the words that change around them. */

import type { Blank, Clause, FormLine } from '../../../api/types';

type Part = string | Blank | Clause;

/** Whether anything among these lines is folded away. A box unfolds its own. */
export function hasMore(lines: FormLine[]): boolean {
  const isFolded = (part: Part) => typeof part !== 'string' && part.type === 'clause' && part.folded;
  return lines.some(
    (line) => line.folded || (line.layout !== 'box' && (line.parts.some(isFolded) || hasMore(line.under))),
  );
}

/** Each part with a key that rests only on blanks' ids, so that no blank is moved, and loses focus, as words change. */
export function keyed(parts: Part[]): { key: string; part: Part }[] {
  let key = '';
  return parts.map((part) => {
    key = idOf(part) ?? `${key}+`;
    return { key, part };
  });
}

function idOf(part: Part): string | undefined {
  if (typeof part === 'string') return undefined;
  return part.type === 'blank' ? part.id : part.parts.map(idOf).find(Boolean);
}
