// Fails if the built style sheets use something that a browser listed in package.json lacks, outside an `@supports`.
import { createRequire } from 'node:module';

import browserslist from 'browserslist';
import postcss from 'postcss';
import selectorParser from 'postcss-selector-parser';
import valueParser from 'postcss-value-parser';
import { build } from 'vite';

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A browser that ignores one of these loses only polish. `where-fallback.js` sees to `:where`. */
const OPTIONAL = new Set([
  ...[':where', '::selection', 'accent-color', 'color-scheme', 'cursor', 'mix-blend-mode', 'overscroll-behavior'],
  ...[
    'print-color-adjust',
    'resize',
    'scrollbar-color',
    'scrollbar-width',
    '-webkit-tap-highlight-color',
    '-webkit-user-drag',
  ],
]);

const oldest = new Map();
for (const [browser, versions] of browserslist().map((each) => each.replace('ios_saf', 'safari_ios').split(' '))) {
  oldest.set(browser, Math.min(oldest.get(browser) ?? Infinity, parseFloat(versions)));
}

/** The oldest browsers that lack a feature, given its entry in MDN's tables. Under a prefix counts as having it. */
function lacking(feature) {
  const since = ({ version_added: added, flags, alternative_name: otherName }) =>
    added && !flags && !otherName ? parseFloat(added.replace('≤', '')) : Infinity;
  const lacks = ([browser, version]) =>
    ![feature.__compat.support[browser]].flat().some((each) => since(each) <= version);
  return [...oldest].filter(lacks).map((each) => each.join(' '));
}

/** What a rule or declaration uses, as pairs of a name and its entry in MDN's tables, if it has one. */
function featuresOf(node) {
  const found = [];
  if (node.type === 'atrule') found.push([`@${node.name}`, css['at-rules'][node.name]]);
  if (node.type === 'rule') {
    selectorParser()
      .astSync(node.selector)
      .walkPseudos(({ value }) => void found.push([value, css.selectors[value.replace(/^:+(?!:|-)/, '')]]));
  }
  if (node.type === 'decl') {
    found.push([node.prop, css.properties[node.prop]]);
    valueParser(node.value).walk(({ type, value }) => {
      if (type === 'function') found.push([`${value}()`, css.types[value] ?? css.types.color[value]]);
      if (type !== 'word') return;
      found.push([`${node.prop}: ${value}`, css.properties[node.prop]?.[value]]);
      if (/\d[dsl]v[hw]$/.test(value)) found.push([value, css.types.length.viewport_percentage_units_dynamic]);
    });
  }
  return found;
}

const isGuarded = (node) => node !== undefined && (node.name === 'supports' || isGuarded(node.parent));

const { output } = await build({ logLevel: 'error', build: { write: false } });
const faults = new Set();
for (const { fileName, source } of output.filter(({ fileName }) => fileName.endsWith('.css'))) {
  postcss.parse(source).walk((node) => {
    if (isGuarded(node) || OPTIONAL.has(node.prop)) return;
    for (const [name, feature] of featuresOf(node)) {
      const browsers = feature?.__compat && !OPTIONAL.has(name) ? lacking(feature) : [];
      if (browsers.length) faults.add(`${fileName}: ${name} is not in ${browsers.join(', ')}`);
    }
  });
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
