<!-- @component House rules about to be loaded: each setting that would change, and to what. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { Fetched } from '../../api/fetched.svelte';
  import { idempotencyKey } from '../../api/routes';
  import { useViewer } from '../../api/viewer.svelte';
  import Switch from '../../widgets/controls/Switch.svelte';
  import { Pasted } from '../prep/importing/pasted.svelte';
  import PasteImport from '../prep/importing/PasteImport.svelte';

  const EXAMPLE = '[common]\ntorch_minutes = 90\nprices.lodging.cp = 80';

  const { file, onclose }: { file?: File; onclose: () => void } = $props();
  const viewer = useViewer();
  const id = $props.id();
  const key = idempotencyKey();

  let pasted = $state.raw(new Pasted(untrack(() => file)));
  let only = $state(false);

  const fetched = new Fetched(() => {
    const upload = pasted.upload;
    const asked = { only };
    return upload && (async () => viewer.ask('import/rules/preview', { ...(await upload), ...asked }));
  });
  const changes = $derived(fetched.value?.changes ?? []);
  const summary = $derived(
    changes.length
      ? `${changes.length} ${changes.length === 1 ? 'change' : 'changes'}, from now on. Undo takes them all back.`
      : 'It would change nothing.',
  );

  async function finish(): Promise<boolean> {
    const upload = await pasted.upload;
    const done = upload ? await viewer.command('import/rules', { ...upload, only, key }) : false;
    if (done) onclose();
    return done;
  }
</script>

<PasteImport
  title="Load house rules"
  label="House rules"
  example={EXAMPLE}
  kinds="TOML, as Save house rules writes it"
  bind:pasted
  problem={fetched.problem}
  summary={fetched.value ? summary : ''}
  skipped={fetched.value?.skipped ?? []}
  ready={!fetched.pending && changes.length > 0}
  onimport={finish}
  {onclose}
>
  {#snippet options()}
    <div class="spread">
      <label for={id}>Put everything else back to the book</label>
      <Switch {id} on={only} ontoggle={(on) => (only = on)} />
    </div>
  {/snippet}
  {#if changes.length}
    <table>
      <thead>
        <tr class="eyebrow"><th scope="col">Setting</th><th scope="col">Now</th><th scope="col">Becomes</th></tr>
      </thead>
      <tbody>
        {#each changes as { key, label, before, after } (key)}
          <tr>
            <th scope="row">{label}<span class="soft small">{key}</span></th>
            <td class="soft">{before}</td>
            <td><b>{after}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</PasteImport>

<style>
  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.35rem 0.5rem;
    text-align: left;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    font-weight: 400;
  }

  span {
    display: block;
  }
</style>
