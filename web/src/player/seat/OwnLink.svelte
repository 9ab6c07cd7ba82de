<!-- @component The ways back to a seat from another device: its own link, which lasts, and today's rejoin code. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import ShareLink from '../../widgets/controls/ShareLink.svelte';
  import ShortCode from '../../widgets/controls/ShortCode.svelte';

  const { code }: { code: string | null } = $props();
  const viewer = useViewer();

  let open = $state(false);
  // A page may stay open for longer than a code lasts.
  const lobby = fetchLive(viewer, 'lobby', () => (open ? {} : null));
  const latest = $derived(lobby.value?.code ?? code);
</script>

{#if latest}
  <p class="soft small">Your rejoin code is <ShortCode code={latest} />. Today it gets this seat back on any device.</p>
{/if}
<details bind:open>
  <summary>Play on another device</summary>
  <div class="stack">
    <ShareLink label="Your own link" url="{location.origin}/play#{viewer.key}" />
    <p class="soft small">
      It opens all your characters, until the GM replaces it. Bookmark it, and give it to nobody else.
    </p>
  </div>
</details>
