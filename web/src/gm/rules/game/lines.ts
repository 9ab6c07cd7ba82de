/** What the browser works out about the lines of a page, in order to draw them. */

import type { Blank, Clause, FormLine } from '../../../api/types';

type Part = string | Blank | Clause;

/** Whether anything among these lines is folded away. A box unfolds its own. */
export function hasMore(lines: FormLine[]): boolean {
  const isFolded = (part: Part) => typeof part !== 'string' && part.type === 'clause' && part.folded;
  return lines.some(
    (line) => line.folded || (line.layout !== 'box' && (line.parts.some(isFolded) || hasMore(line.under))),
  );
}

/** The new lines, with the very objects of the old wherever those are the same, so that they are not drawn again. */
export function reusing(old: FormLine[], lines: FormLine[]): FormLine[] {
  return lines.map((line, index) => {
    const before = old[index];
    if (!before) return line;
    if (JSON.stringify(before) === JSON.stringify(line)) return before;
    return { ...line, under: reusing(before.under, line.under) };
  });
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
