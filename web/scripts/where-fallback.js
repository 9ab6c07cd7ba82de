import parser from 'postcss-selector-parser';

const unwrapped = parser((selectors) =>
  selectors.walkPseudos((pseudo) => {
    if (pseudo.value === ':where') pseudo.replaceWith(...pseudo.first.nodes);
  }),
);

/**
 * A PostCSS plugin that follows each rule that uses `:where()` with a copy that does not, for browsers that lack it.
 * Svelte scopes its styles with `:where()`, and Chromium 87 would drop all such rules.
 */
export const whereFallback = {
  postcssPlugin: 'where-fallback',
  OnceExit(root, { AtRule }) {
    const rules = [];
    root.walkRules(/:where\(/, (rule) => void rules.push(rule));
    for (const rule of rules) {
      const fallback = new AtRule({ name: 'supports', params: 'not selector(:where(a))' });
      rule.after(fallback.append(rule.clone({ selector: unwrapped.processSync(rule.selector) })));
    }
  },
};
