<!-- @component The form that writes a report, or edits the one with this `id`. -->
<script lang="ts">
  import type { Option, Writing } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import PostForm from './PostForm.svelte';

  interface Props {
    typed: Required<Writing> & { key: string };
    id?: string;
    /** Those that it might tell of. */
    expeditions: Option[];
    onclose: () => void;
  }

  let { typed = $bindable(), id, expeditions, onclose }: Props = $props();
  const viewer = useViewer();

  function send() {
    const { key, ...writing } = typed;
    return id ? viewer.submit('reports/edit', { id, writing }) : viewer.submit('reports/post', { key, writing });
  }
</script>

<PostForm
  title={id ? 'Edit the report' : 'A new report'}
  verb={id ? 'Save' : 'Post'}
  precious={typed.text !== ''}
  {send}
  {onclose}
>
  <label class="field">Title <input required maxlength="80" bind:value={typed.title} /></label>
  {#if expeditions.length}
    <label class="field">
      Expedition
      <select bind:value={typed.expedition}>
        <option value={null}>None in particular</option>
        {#each expeditions as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
  {/if}
  <label class="field">What happened <textarea required rows="9" bind:value={typed.text}></textarea></label>
  <p class="soft small">
    A hex such as 0304, or a [[place]], becomes a link. Use **bold**, *italics* and lists, in up to 10,000 characters.
    This device keeps your draft.
  </p>
</PostForm>
