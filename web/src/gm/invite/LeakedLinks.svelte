<!-- @component Buttons that replace any link that has reached someone it should not have. -->
<script lang="ts">
  import { post } from '../../api/routes';
  import { recallHostKey, rememberHostKey } from '../../api/storage';
  import type { Invitation, Replacement, SeatView } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import ReplaceLink from './ReplaceLink.svelte';

  const { seats, onchange }: { seats: SeatView[]; onchange: (invitation: Invitation) => void } = $props();
  const viewer = useViewer();
  let hostKey = $state(recallHostKey(viewer.key));

  async function replace(which: Replacement): Promise<void> {
    onchange(await viewer.ask('keys/replace', which));
    viewer.toast = { text: 'The old link no longer works.', refused: false };
  }

  async function replaceOwn(): Promise<void> {
    const { key } = await viewer.ask('keys/replace-own', {});
    rememberHostKey(viewer.key, null);
    rememberHostKey(key, hostKey);
    location.replace(`/gm#${key}`);
  }

  async function replaceHostKey(old: string): Promise<void> {
    hostKey = (await post(old, 'keys/replace-host', {})).key;
    rememberHostKey(viewer.key, hostKey);
    location.assign(`/#${hostKey}`);
  }
</script>

<details>
  <summary class="eyebrow">If a link gets out</summary>
  <div class="stack">
    <ReplaceLink
      what="The players’ link"
      follows="The old link and QR code stop working. Those who have a seat keep it."
      onreplace={() => replace({ of: 'join' })}
    />
    <ReplaceLink
      what="The TV’s link"
      follows="Every TV is cut off until you pair it again."
      onreplace={() => replace({ of: 'screen' })}
    />
    {#each seats as { id, characters } (id)}
      <ReplaceLink
        what="The seat of {characters.map(({ label }) => label).join(' and ')}"
        follows="Every device in this seat is cut off. Its player gets back in with the new rejoin code, above."
        onreplace={() => replace({ of: 'seat', seat: id })}
      />
    {/each}
    <ReplaceLink
      what="Your own link"
      follows="This page moves to the new link. Your other devices and bookmarks stop working."
      onreplace={replaceOwn}
    />
    {#if hostKey}
      {const old = $derived(hostKey)}
      <ReplaceLink
        what="The link to all your campaigns"
        follows="This page moves to the new link. Whoever had the old one could have opened any campaign, so replace your own link to each as well."
        onreplace={() => replaceHostKey(old)}
      />
    {/if}
  </div>
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }

  .stack {
    gap: 0.4rem;
  }
</style>
