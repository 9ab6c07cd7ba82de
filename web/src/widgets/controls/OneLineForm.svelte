<!--
  @component
  A form with one line to type. If `onsend` throws a `Failure`, its reason is shown and the text is kept.
-->
<script lang="ts">
  import { Task } from '../../api/task.svelte';
  import Warning from './Warning.svelte';

  interface Props {
    label: string;
    verb: string;
    /** Whether the text is a short code, in capitals. */
    code?: boolean;
    onsend: (text: string) => Promise<unknown>;
  }

  const { label, verb, code = false, onsend }: Props = $props();
  const id = $props.id();
  const task = new Task();

  let text = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      await onsend(text);
      text = '';
    });
  }
</script>

<form class="stack" onsubmit={submit}>
  <label class="soft small" for={id}>{label}</label>
  <div class="spread">
    <input
      {id}
      class={{ code }}
      required
      autocomplete="off"
      autocapitalize={code ? 'characters' : 'off'}
      spellcheck="false"
      bind:value={text}
    />
    <button aria-disabled={task.busy}>{verb}</button>
  </div>
  {#if task.problem}<Warning urgent text={task.problem} />{/if}
</form>

<style>
  form {
    gap: 0.2rem;
  }

  input {
    flex: 1;
  }

  button {
    flex: none;
  }

  .code {
    font-weight: 600;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
</style>
