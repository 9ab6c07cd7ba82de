<!-- @component The books: their rules, with settings beside them, and their calculators. -->
<script lang="ts">
  import { following } from '../../api/fetched.svelte';
  import { useViewer } from '../../api/viewer.svelte';
  import Offers from '../../widgets/Offers.svelte';
  import Warning from '../../widgets/Warning.svelte';
  import Leaves from '../Leaves.svelte';
  import Calculator from './Calculator.svelte';
  import RuleView from './RuleView.svelte';

  const fetched = following(useViewer(), 'rules', () => ({}));
  const books = $derived(fetched.value ?? []);

  let wanted = $state<string>();
  const book = $derived(books.find(({ id }) => id === wanted) ?? books[0]);
</script>

<Leaves
  label="Books"
  leaves={books.map(({ id, title }) => ({ value: id, label: title }))}
  current={book?.id}
  onturn={(id) => (wanted = id)}
>
  {#if fetched.problem}<Warning text={fetched.problem} />{/if}
  {#if book}
    <h2>{book.title}</h2>
    <p class="aside">{book.plays}</p>
    {#if book.add}<Offers offers={[book.add]} />{/if}
    {#each book.rules as rule (rule.id)}
      <RuleView {rule} settings={book.settings.filter((setting) => setting.rule === rule.id)} />
    {/each}
    {#if book.calculators.length}
      <h2>Calculators</h2>

      {#each book.calculators as calculator (calculator.name)}<Calculator book={book.id} {calculator} />{/each}
    {/if}
    {#if book.credit}<p class="soft small">{book.credit}</p>{/if}
  {/if}
</Leaves>

<style>
  p {
    max-width: 46rem;
  }

  h2 + p {
    margin-top: -0.7rem;
  }
</style>
