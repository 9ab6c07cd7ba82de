<!-- @component The choice of how the players come to see a picture: as they travel, or by hand. -->
<script lang="ts">
  import OptionButtons from '../../../widgets/controls/OptionButtons.svelte';
  import Stepper from '../../../widgets/controls/Stepper.svelte';

  const WAYS = [
    { value: 'travel', label: 'As they travel' },
    { value: 'hand', label: 'By hand' },
  ];

  interface Props {
    placeWord: 'hex' | 'square';
    byHand: boolean;
    /** In squares. */
    sight: number;
  }

  let { placeWord, byHand = $bindable(), sight = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<h3 class="eyebrow">Players see it</h3>
<OptionButtons
  label="Players see it"
  options={WAYS}
  picked={[byHand ? 'hand' : 'travel']}
  onpick={(way) => (byHand = way === 'hand')}
/>
{#if byHand}
  <p class="soft small">They see the {placeWord} that they stand in, and whatever you reveal with Fog.</p>
{:else if placeWord === 'hex'}
  <p class="soft small">
    They see each hex that they enter, and those around it. All count as plains until you paint them.
  </p>
{:else}
  <div class="spread">
    <label for={id}>Squares seen each way</label>
    <Stepper
      {id}
      label="Squares seen"
      value={sight}
      least={1}
      most={60}
      required
      whole
      oninput={(steps) => (sight = steps ?? sight)}
    />
  </div>
  <p class="soft small">
    Walls in the picture stop neither sight nor steps. To keep a near room secret, reveal by hand.
  </p>
{/if}
