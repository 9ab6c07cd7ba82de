/** A post's Markdown, read back as Discord shows it. Wending styles only whole lines, and escapes all else. */

import { formatDate } from '../../../campaigns/dates';

export interface PostLine {
  text: string;
  bold: boolean;
}

const MARKUP = /\\(.)|\(<t:\d+:R>\)|<t:(\d+):F>|\*/g;

export function postLines(markdown: string): PostLine[] {
  const shown = (_: string, escaped = '', seconds = '') => (seconds ? formatDate(Number(seconds)) : escaped);
  return markdown
    .split('\n')
    .map((line) => ({ text: line.replace(MARKUP, shown).trim(), bold: line.startsWith('**') }));
}
