<!-- @component The drawer that ends an evening: what has moved in, the places to restock, and the recap. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import Icon from '../../widgets/controls/Icon.svelte';
  import OptionButtons from '../../widgets/controls/OptionButtons.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import RecapView from '../../widgets/log/RecapView.svelte';
  import MovedIn from './MovedIn.svelte';
  import RestockList from './RestockList.svelte';

  const viewer = useViewer();
  const restocking = fetchLive(viewer, 'restocking', () => ({}));

  const READERS = [
    { value: 'players', label: 'Safe for players' },
    { value: 'gm', label: 'For the GM' },
  ];
  let reader = $state('players');
  let picked = $state(viewer.view.now?.group?.id);
  const groups = $derived(restocking.value?.groups ?? []);
  const group = $derived(groups.find(({ value }) => value === picked) ?? groups[0]);
  const now = $derived(viewer.view.now);
  const whose = $derived((now?.behind?.groups.length ?? 0) > 1 ? ` of ${now?.group?.name}` : '');

  async function close(): Promise<void> {
    const refusal = await viewer.act({ action: 'end-evening' });
    if (refusal) viewer.toastError(refusal.reason);
  }
</script>

{#if restocking.problem}<Warning text={restocking.problem} />{/if}
{#if restocking.value}
  {const { evening, open, places } = $derived(restocking.value)}
  {#if open}
    <div class="spread">
      <p class="soft small">Once evening {evening}{whose} is closed, the next list and recap start afresh.</p>
      <button class="primary" aria-disabled={viewer.busy} onclick={() => viewer.tap(close)}>
        <Icon name="moon" />Close the evening
      </button>
    </div>
  {:else}
    <p class="aside" role="status">Evening {evening} is closed.</p>
  {/if}
  <MovedIn />
  <RestockList {places} />
{/if}

{#if group}
  {const safeFor = $derived(reader === 'players' ? group.value : null)}
  <h3 class="ruled">Recap</h3>
  <OptionButtons label="Recap for" options={READERS} picked={[reader]} onpick={(value) => (reader = value)} />
  {#if safeFor && groups.length > 1}
    <select aria-label="Whose recap" value={safeFor} onchange={(event) => (picked = event.currentTarget.value)}>
      {#each groups as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  {/if}
  <p class="soft small">
    {safeFor ? 'Only what the group knows, private finds apart.' : 'The truth, secrets included.'}
  </p>
  <!-- Keyed, so that the GM's recap is never on show under the players' heading. -->
  {#key safeFor}<RecapView {safeFor} />{/key}
{/if}

<style>
  .primary {
    flex: none;
  }
</style>
