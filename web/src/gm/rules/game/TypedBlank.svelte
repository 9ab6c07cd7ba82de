<!-- @component A blank of the draft to type in. What is typed stays until the GM moves on. -->
<script lang="ts">
  import type { Blank } from '../../../api/types';
  import TypedWords from '../../../widgets/blanks/TypedWords.svelte';
  import { useDraft } from './draft.svelte';

  const { blank }: { blank: Blank } = $props();
  const draft = useDraft();

  let typed = $state<string | null>(null);
  let hasFocus = $state(false);
  $effect(() => {
    if (!hasFocus && !draft.busy) typed = null;
  });

  function fill(value: string): void {
    typed = value;
    draft.fill(blank, { value });
  }
</script>

<TypedWords
  label={blank.label}
  value={typed ?? blank.value}
  placeholder={blank.value ? '' : blank.words}
  long={blank.kind === 'text'}
  faulty={blank.faulty}
  onfocus={() => (hasFocus = true)}
  onblur={() => (hasFocus = false)}
  oninput={fill}
/>
