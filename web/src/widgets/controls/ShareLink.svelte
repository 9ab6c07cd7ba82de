<!-- @component A link to pass on. It selects itself too, since a page on plain HTTP cannot write to the clipboard. -->
<script lang="ts">
  import Copy from '~icons/lucide/copy';
  import Open from '~icons/lucide/external-link';

  import { useViewer } from '../../api/viewer.svelte';

  const { label, url }: { label: string; url: string } = $props();
  const id = $props.id();
  const viewer = useViewer();

  const copy = () =>
    // eslint-disable-next-line no-restricted-properties -- The button is there only in a secure context.
    navigator.clipboard.writeText(url).then(
      () => (viewer.toast = { text: 'Copied.', refused: false }),
      () => viewer.toastError('The browser would not copy it. Select the link, and copy it by hand.'),
    );
</script>

<div>
  <label class="soft small" for={id}>{label}</label>
  <div class="row">
    <input {id} class="small" readonly value={url} onfocus={({ currentTarget }) => currentTarget.select()} />
    {#if window.isSecureContext}<button aria-label="Copy: {label}" title="Copy" onclick={copy}><Copy /></button>{/if}
    <a class="button" href={url} target="_blank" aria-label="Open in a new tab: {label}"><Open /></a>
  </div>
</div>

<style>
  input {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
</style>
