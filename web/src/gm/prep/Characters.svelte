<!-- @component The group's sheets, one at a time. -->
<script lang="ts">
  import { useViewer } from '../../api/viewer.svelte';
  import OptionButtons from '../../widgets/controls/OptionButtons.svelte';
  import LivePanel from '../../widgets/panels/LivePanel.svelte';

  const { view } = useViewer();
  const members = $derived(view.now?.group?.members ?? []);
  let picked = $state<string>();
  const shown = $derived(members.find(({ id }) => id === picked) ?? members[0]);
</script>

{#if shown}
  <section class="stack" aria-label="Sheets">
    <OptionButtons
      label="Whose sheet"
      options={members.map(({ id, name }) => ({ value: id, label: name }))}
      picked={[shown.id]}
      required
      onpick={(id) => (picked = id)}
    />
    {#key shown.id}<LivePanel slot="character" target={shown.id} />{/key}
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
