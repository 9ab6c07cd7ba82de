<!-- @component The Rules tab: each book's rules, with settings and tables beside them, and its calculators. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Swap from '~icons/lucide/arrow-left-right';
  import Upload from '~icons/lucide/upload';

  import { saveAs } from '../../api/download';
  import { fetchLive } from '../../api/fetched.svelte';
  import { Task } from '../../api/task.svelte';
  import type { BookView, Rule } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';
  import Offers from '../../widgets/offers/Offers.svelte';
  import SectionedPage from '../SectionedPage.svelte';
  import { useWorkspace } from '../workspace.svelte';
  import Calculator from './Calculator.svelte';
  import ChangeGame from './ChangeGame.svelte';
  import { GameDraft } from './game/draft.svelte';
  import GameContents from './game/GameContents.svelte';
  import YourGame from './game/YourGame.svelte';
  import RulesImport from './RulesImport.svelte';
  import RuleView from './RuleView.svelte';

  const viewer = useViewer();
  const workspace = useWorkspace();
  const fetched = fetchLive(viewer, 'rules', () => ({}));
  const books = $derived(fetched.value ?? []);

  const book = $derived(books.find(({ id }) => id === workspace.book) ?? books[0]);

  const draft = new GameDraft(viewer);
  const saving = new Task();
  /** What is open in place of a book. */
  let task = $state<'loading' | 'changing' | null>(null);

  async function save(): Promise<void> {
    saveAs(`${viewer.view.now?.campaign} house rules.toml`, await viewer.ask('rules/toml', {}));
  }
</script>

{#snippet entries(book: BookView, rules: Rule[])}
  {#each rules as rule (rule.id)}
    <RuleView
      {rule}
      settings={book.settings.filter((setting) => setting.rule === rule.id)}
      tables={book.tables.filter((table) => table.rule === rule.id)}
      listed={!book.add}
    />
  {/each}
  {#if book.calculators.length}
    <h2>Calculators</h2>

    {#each book.calculators as calculator (calculator.name)}<Calculator book={book.id} {calculator} />{/each}
  {/if}
{/snippet}

<SectionedPage
  label="Books"
  sections={books.map(({ id, title }) => ({ value: id, label: title }))}
  current={task ? undefined : book?.id}
  onselect={(id) => {
    workspace.book = id;
    task = null;
  }}
>
  {#snippet sidebar()}
    {#if book?.has_form && !task}<GameContents {draft} />{:else}
      <div class="stack">
        <button onclick={() => saving.run(save)}><Download aria-hidden="true" /> Save house rules</button>
        <button onclick={() => (task = 'loading')}><Upload aria-hidden="true" /> Load house rules</button>
        {#if saving.problem}<Warning urgent text={saving.problem} />{/if}
      </div>
    {/if}
    <button onclick={() => (task = 'changing')}><Swap aria-hidden="true" /> Change game</button>
  {/snippet}
  {#if fetched.problem}<Warning text={fetched.problem} />{/if}
  {#if task === 'loading'}
    <RulesImport onclose={() => (task = null)} />
  {:else if task === 'changing'}
    <ChangeGame onclose={() => (task = null)} />
  {:else if book?.has_form}
    <YourGame {draft} {book}>
      {@render entries(
        book,
        book.rules.filter(({ id }) => book.settings.some(({ rule }) => rule === id)),
      )}
    </YourGame>
  {:else if book}
    <h2>{book.title}</h2>
    <p class="aside">{book.plays}</p>
    {#if book.add}<Offers offers={[book.add]} />{/if}
    {@render entries(book, book.rules)}
    {#if book.credit}<p class="soft small">{book.credit}</p>{/if}
  {/if}
</SectionedPage>

<style>
  p {
    max-width: 46rem;
  }

  h2 + p {
    margin-top: -0.7rem;
  }
</style>
