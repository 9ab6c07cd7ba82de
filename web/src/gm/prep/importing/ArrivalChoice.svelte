<!-- @component The choice of how the group comes to a map that is being imported. -->
<script lang="ts" module>
  export type Purpose = 'start' | 'entrance' | 'later';
</script>

<script lang="ts">
  import OptionButtons from '../../../widgets/controls/OptionButtons.svelte';

  interface Props {
    purpose: Purpose;
    /** Whether there is a hex map to put an entrance on. */
    overland: boolean;
    /** What a place on this map is called. */
    placeWord: string;
    hex: string;
    onchoose: (purpose: Purpose) => void;
  }

  let { purpose, overland, placeWord, hex = $bindable(), onchoose }: Props = $props();

  const hints = $derived({
    start: `The group is put in the arrival ${placeWord} now.`,
    entrance: `The group stays where it is. An entrance on this hex leads to the arrival ${placeWord}, and back.`,
    later: 'The map is kept for later. Pick any place in play to add a way to it.',
  });
  const options = $derived([
    { value: 'start', label: 'Now' },
    ...(overland ? [{ value: 'entrance', label: 'From a hex' }] : []),
    { value: 'later', label: 'Later' },
  ]);
</script>

<h3 class="eyebrow">The group comes in</h3>
<OptionButtons
  label="The group comes in"
  {options}
  picked={[purpose]}
  onpick={(picked) => onchoose(picked as Purpose)}
/>
{#if purpose === 'entrance'}
  <label class="spread">Entrance hex <input bind:value={hex} size="7" placeholder="0302" /></label>
{/if}
<p class="soft small">{hints[purpose]}</p>
