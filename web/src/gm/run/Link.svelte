<!-- @component A link to pass on. It selects itself, since a page on plain HTTP cannot write to the clipboard. -->
<script lang="ts">
  import Open from '~icons/lucide/external-link';

  const { label, url }: { label: string; url: string } = $props();
  const id = $props.id();
</script>

<div>
  <label class="soft small" for={id}>{label}</label>
  <div class="spread">
    <input {id} class="small" readonly value={url} onfocus={({ currentTarget }) => currentTarget.select()} />
    <a class="button" href={url} target="_blank" aria-label="Open in a new tab: {label}"><Open /></a>
  </div>
</div>

<style>
  input {
    flex: 1;
    text-overflow: ellipsis;
  }
</style>
