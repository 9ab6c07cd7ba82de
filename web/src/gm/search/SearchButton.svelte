<!-- @component The button that opens Search, with the keys that do the same. -->
<script lang="ts">
  import Search from '~icons/lucide/search';

  import DrawerButton from '../DrawerButton.svelte';

  const keys = /Mac|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K';
</script>

<DrawerButton quiet drawer={{ kind: 'search' }}>
  <Search aria-hidden="true" /><span>Search <kbd aria-hidden="true">{keys}</kbd></span>
</DrawerButton>

<style>
  kbd {
    padding: 0 0.25em;
    border: 1px solid var(--line);
    border-radius: 4px;
    color: var(--ink-soft);
    font: 0.8em var(--font-text);
    white-space: nowrap;
  }

  @media (hover: none), (max-width: 1100px) {
    kbd {
      display: none;
    }
  }
</style>
