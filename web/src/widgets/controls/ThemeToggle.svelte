<!-- @component A button that changes between the light and dark themes. -->
<script lang="ts">
  import Moon from '~icons/lucide/moon';
  import Sun from '~icons/lucide/sun';

  import { theme, toggleTheme } from '../../theme/theme.svelte';

  const label = $derived(theme.dark ? 'Use the light theme' : 'Use the dark theme');
</script>

<button class="quiet square" aria-label={label} title={label} onclick={toggleTheme}>
  {#if theme.dark}<Sun />{:else}<Moon />{/if}
</button>
