<!-- @component The drawer that finds anything, and is the command palette: it goes to what is chosen, or does it. -->
<script lang="ts" module>
  /** Kept while the drawer is shut, so that the GM can come back for the next hit. */
  let text = $state('');
</script>

<script lang="ts">
  import Back from '~icons/lucide/arrow-left';

  import { Fetched } from '../../api/fetched.svelte';
  import type { Hit, Hits, Offer } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import { hasForm } from '../../widgets/fields/edits';
  import OfferForm from '../../widgets/offers/OfferForm.svelte';
  import { useFollowHit } from '../following.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import ChoiceList from './ChoiceList.svelte';
  import FoundLine from './FoundLine.svelte';
  import { type Choice, screenChoices } from './screens';

  const FOREMOST = 5;
  const viewer = useViewer();
  const workspace = useWorkspace();
  const follow = useFollowHit();
  /** Search may be opened afresh while an act is on its way, and that one is not to be closed. */
  const drawer = workspace.drawer;

  /** The form or the line of the log that is shown in place of the hits. */
  let opened = $state.raw<Hit | null>(null);
  /** The titles of the lists that are shown in full. */
  let unfolded = $state.raw<string[]>([]);

  const words = $derived(text.split(/\s+/).filter(Boolean));
  const found = new Fetched(() => {
    void viewer.revision;
    const asked = { text, picked: viewer.selected ?? '' };
    return opened ? null : async () => ({ text: asked.text, lists: await viewer.ask('search', asked) });
  });
  const lists = $derived.by(() => {
    if (!found.value) return [];
    const all = found.value.lists.map((hits) => ({ title: hits.title, choices: choicesOf(hits) }));
    const choices = screenChoices(viewer, workspace, words).map(closingFirst);
    const isNamed = choices.some(({ title }) => title.toLowerCase() === text.trim().toLowerCase());
    if (choices.length) all.splice(isNamed ? 0 : 1, 0, { title: 'On this page', choices });
    return all;
  });

  function choicesOf({ title, hits }: Hits): Choice[] {
    const choices = hits.map((hit) => ({ ...hit, choose: () => choose(hit) }));
    if (!words.length || hits.length <= FOREMOST + 1 || unfolded.includes(title)) return choices;
    const unfold = () => (unfolded = [...unfolded, title]);
    const where = `${hits.length - FOREMOST} more`;
    return [...choices.slice(0, FOREMOST), { title: '', icon: 'add', where, excerpt: '', choose: unfold }];
  }

  function closingFirst(choice: Choice): Choice {
    function choose(): void {
      close();
      choice.choose();
    }
    return { ...choice, choose };
  }

  function choose(hit: Hit): void {
    const { to } = hit;
    if (to.type === 'ToLine') opened = hit;
    else if (to.type !== 'ToOffer') {
      close();
      follow(to);
    } else if (needsAForm(to.offer)) opened = hit;
    else void viewer.tap(() => act(to.offer));
  }

  /** A form is also where a preview is read, and where a refusal is overruled. */
  const needsAForm = (offer: Offer) => hasForm(offer) || offer.style === 'open' || offer.refusal !== null;

  async function act({ action, args }: Offer): Promise<void> {
    const refusal = await viewer.act({ action, args });
    if (refusal) viewer.toastError(refusal.reason);
    else close();
  }

  function close(): void {
    if (workspace.drawer === drawer) workspace.drawer = null;
  }

  function focusFirst(holder: HTMLElement): void {
    const blank = holder.querySelector<HTMLElement>(':required:invalid');
    (blank ?? holder.querySelector<HTMLElement>('input, select, textarea, .primary:enabled, button:enabled'))?.focus();
  }
</script>

{#if opened}
  <button class="quiet back" onclick={() => (opened = null)}><Back aria-hidden="true" />Back to what was found</button>
  {#if opened.to.type === 'ToOffer'}
    <h3>{opened.title} <span class="aside">{opened.where}</span></h3>
    <div {@attach focusFirst}><OfferForm offer={opened.to.offer} onclose={close} /></div>
  {:else if opened.to.type === 'ToLine'}
    <FoundLine to={opened.to} />
  {/if}
{:else}
  <ChoiceList bind:text {words} {lists} busy={found.value?.text !== text || viewer.busy} />
  {#if found.problem}<Warning text={found.problem} />{/if}
  <p class="aside" role="status">
    {#if found.value && !lists.length}Nothing has all of those words.
    {:else if found.value?.lists.some(({ more }) => more)}These are the first. Add a word to narrow them down.{/if}
  </p>
{/if}

<style>
  p:empty {
    display: none;
  }

  .back {
    align-self: flex-start;
    margin: -0.5rem;
    color: var(--ink-soft);
  }
</style>
