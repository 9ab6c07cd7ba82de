<!-- @component A form for the shape, counts and numbering of a grid that is being fitted to a picture. -->
<script lang="ts">
  import OptionButtons from '../../../widgets/controls/OptionButtons.svelte';
  import Stepper from '../../../widgets/controls/Stepper.svelte';
  import { COUNTS, type Fitting } from './fitting.svelte';
  import type { Shape } from './lattice';

  const SHAPES = [
    { value: 'flat', label: 'Flat hexes' },
    { value: 'pointy', label: 'Pointy hexes' },
    { value: 'square', label: 'Squares' },
  ];
  const STAGGERS = {
    flat: { line: 'Second column', ways: ['Lower', 'Higher'] },
    pointy: { line: 'Second row', ways: ['Right', 'Left'] },
    square: null,
  };
  const LINES = [
    ['columns', 'Columns'],
    ['rows', 'Rows'],
  ] as const;

  const { fitting }: { fitting: Fitting } = $props();
  const id = $props.id();

  const stagger = $derived(STAGGERS[fitting.shape]);
  const first = $derived(fitting.lattice.label(fitting.first));

  function count(line: 'columns' | 'rows', typed: number | null): void {
    const fits = typed !== null && Number.isInteger(typed) && typed >= COUNTS.least && typed <= COUNTS.most;
    if (fits) fitting.given = { ...fitting.given, [line]: typed };
  }

  function number({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const cell = fitting.lattice.cell(input.value);
    if (cell?.every((each) => each >= 0 && each < 100)) {
      fitting.first = [...cell];
      return;
    }
    input.setCustomValidity(`Give its column and then its row, such as ${first}.`);
    input.reportValidity();
    input.value = first;
  }
</script>

<OptionButtons
  label="Grid"
  options={SHAPES}
  picked={[fitting.shape]}
  onpick={(shape) => (fitting.shape = shape as Shape)}
/>
{#if stagger}
  <div class="spread">
    {stagger.line}
    <OptionButtons
      label={stagger.line}
      options={stagger.ways.map((label, index) => ({ value: String(index), label }))}
      picked={[fitting.raised ? '1' : '0']}
      onpick={(way) => (fitting.raised = way === '1')}
    />
  </div>
{/if}
{#each LINES as [line, label] (line)}
  <div class="spread">
    <label for="{id}-{line}">{label}</label>
    <Stepper
      id="{id}-{line}"
      {label}
      value={fitting.layout[line]}
      {...COUNTS}
      required
      whole
      oninput={(typed) => count(line, typed)}
    />
  </div>
{/each}
<label class="spread">
  Number at the top left
  <input
    size="5"
    value={first}
    onchange={number}
    oninput={({ currentTarget }) => currentTarget.setCustomValidity('')}
  />
</label>
