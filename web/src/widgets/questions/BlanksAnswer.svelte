<!-- @component A form for what a sheet lacks, or for the words of a reply. One tap accepts the values shown. -->
<script lang="ts">
  import type { Question } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import { type Edits, filledValues } from '../fields/edits';
  import Fields from '../fields/Fields.svelte';

  const { question }: { question: Question } = $props();
  const viewer = useViewer();

  const fields = $derived(question.fields ?? []);
  const reply = $derived(fields.some(({ kind }) => kind === 'paragraph'));
  let edits = $state.raw<Edits>({});

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void viewer.tap(() => viewer.command('answer', { question: question.id, values: filledValues(fields, edits) }));
  }
</script>

<form class="stack" onsubmit={submit}>
  <Fields {fields} {edits} onedit={(changed) => (edits = changed)} />
  <div class="spread">
    <span class="soft small">{reply ? 'A suggestion: reword it as you like.' : 'Asked once, and kept.'}</span>
    <button class="primary" aria-disabled={viewer.busy}>{reply ? 'Send' : 'Accept'}</button>
  </div>
</form>

<style>
  form {
    flex-basis: 100%;
    gap: 0.3rem;
  }

  div {
    position: sticky;
    bottom: 0;
    background: var(--raised);
  }
</style>
