<!-- @component The group's sheets, one at a time. -->
<script lang="ts">
  import { useViewer } from '../../api/viewer.svelte';
  import Looked from '../../widgets/Looked.svelte';
  import Picks from '../../widgets/Picks.svelte';

  const { view } = useViewer();
  const members = $derived(view.now?.group?.members ?? []);
  let picked = $state<string>();
  const shown = $derived(members.find(({ id }) => id === picked) ?? members[0]);
</script>

{#if shown}
  <section class="stack" aria-label="Sheets">
    <Picks
      label="Whose sheet"
      options={members.map(({ id, name }) => ({ value: id, label: name }))}
      picked={[shown.id]}
      required
      onpick={(id) => (picked = id)}
    />
    {#key shown.id}<Looked slot="character" target={shown.id} />{/key}
  </section>
{:else}
  <p class="aside">Nobody yet. A name is enough, and players can name their own when they join.</p>
{/if}

<style>
  section {
    max-width: 34rem;

    > :global([role='radiogroup']) {
      flex-wrap: wrap;
    }
  }
</style>
