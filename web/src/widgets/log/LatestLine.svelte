<!-- @component The newest line of the log, without its sum. -->
<script lang="ts">
  import type { LogLine } from '../../api/types';

  const { line }: { line: LogLine } = $props();
</script>

<p aria-live="polite">{line.text}</p>
