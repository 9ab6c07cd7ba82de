<!-- @component A line of warning, with its icon. -->
<script lang="ts">
  import Alert from '~icons/lucide/triangle-alert';

  /** An `urgent` warning is read out as soon as it appears. */
  const { text, urgent = false }: { text: string; urgent?: boolean } = $props();
</script>

<p role={urgent ? 'alert' : undefined}><Alert aria-hidden="true" />{text}</p>

<style>
  p {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem;
    padding: 0.35rem 0.6rem;
    border-radius: var(--radius);
    background: var(--warn-pale);
    color: var(--warn);
  }
</style>
