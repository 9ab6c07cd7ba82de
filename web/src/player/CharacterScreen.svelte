<!-- @component One character's screen: the table's while they are with a group, and Home while they wait there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Viewer } from '../api/viewer.svelte';
  import MessagePage from '../widgets/page/MessagePage.svelte';
  import Phone from './Phone.svelte';

  /** `children` go at the foot of Me. */
  const props: { viewer: Viewer; switcher?: Snippet; children?: Snippet } = $props();
  const isAtHome = $derived(Boolean(props.viewer.view.now?.home));
</script>

{#if isAtHome}
  {#await import('./home/Home.svelte') then { default: Home }}
    <Home {...props} />
  {:catch}
    <MessagePage title="Home could not be loaded">
      <button class="primary" onclick={() => location.reload()}>Try again</button>
    </MessagePage>
  {/await}
{:else}
  <Phone {...props} />
{/if}
