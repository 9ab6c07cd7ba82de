<!-- @component The form that posts an expedition, or edits one. -->
<script lang="ts">
  import type { ExpeditionView } from '../api/types';
  import { useViewer } from '../api/viewer.svelte';
  import Stepper from '../widgets/controls/Stepper.svelte';
  import GoalPicker from './GoalPicker.svelte';
  import { planFrom, type TypedPlan } from './plans';
  import PostForm from './PostForm.svelte';

  interface Props {
    typed: TypedPlan & { key: string };
    expedition?: ExpeditionView;
    onclose: () => void;
  }

  let { typed = $bindable(), expedition, onclose }: Props = $props();
  const viewer = useViewer();
  const id = $props.id();
  const NUMBERS = [
    { name: 'seats', label: 'Seats', most: 20 },
    { name: 'hours', label: 'Hours', most: 24 },
  ] as const;

  const send = () =>
    expedition
      ? viewer.submit('board/edit', { id: expedition.id, plan: planFrom(typed) })
      : viewer.submit('board/post', { key: typed.key, plan: planFrom(typed) });
</script>

<PostForm
  title={expedition ? 'Edit the expedition' : 'A new expedition'}
  verb={expedition ? 'Save' : 'Post'}
  {send}
  {onclose}
>
  <label class="field">
    Title
    <input required maxlength="80" placeholder="Into the old mine" bind:value={typed.title} />
  </label>
  <GoalPicker bind:picked={typed.goal} kept={expedition?.goal ?? null} />
  <label class="field">
    <span>When <span class="soft small">in your own time. Others see it in theirs.</span></span>
    <input type="datetime-local" required max="9999-12-31T23:59" bind:value={typed.when} />
  </label>
  <div class="row numbers">
    {#each NUMBERS as { name, label, most } (name)}
      <div class="field">
        <label for="{id}-{name}">{label}</label>
        <Stepper
          id="{id}-{name}"
          {label}
          value={typed[name]}
          least={1}
          {most}
          required
          whole
          oninput={(value) => (typed[name] = value)}
        />
      </div>
    {/each}
  </div>
  <label class="field">
    <span>Details <span class="soft small">for every player to read</span></span>
    <textarea rows="2" maxlength="1000" placeholder="Where to meet, and what to bring" bind:value={typed.details}
    ></textarea>
  </label>
</PostForm>

<style>
  .numbers {
    gap: 0.75rem;
  }
</style>
