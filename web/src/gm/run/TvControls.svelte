<!-- @component The drawer that sets the TV: the group that it follows, blanking, the join code and rotation. -->
<script lang="ts">
  import { fetchLive } from '../../api/fetched.svelte';
  import type { GmOnly, Screen } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import OptionButtons from '../../widgets/controls/OptionButtons.svelte';
  import ShareLink from '../../widgets/controls/ShareLink.svelte';
  import Switch from '../../widgets/controls/Switch.svelte';
  import Warning from '../../widgets/controls/Warning.svelte';

  const { behind }: { behind: GmOnly } = $props();
  const viewer = useViewer();
  const invitation = fetchLive(viewer, 'invitation', () => ({}));

  const TURNS = [0, 90, 180, 270].map((turn) => ({ value: String(turn), label: `${turn}°` }));
  let screen = $derived(behind.desk.screen);

  async function set(change: Partial<Screen>): Promise<void> {
    screen = { ...screen, ...change };
    if (!(await viewer.command('desk', { ...behind.desk, screen }))) screen = behind.desk.screen;
  }
</script>

<p class="aside">It shows what the group has seen, and nothing of yours.</p>
{#if behind.groups.length > 1 || !behind.on_tv}
  <label class="spread">
    Follow
    <select value={behind.on_tv ?? ''} onchange={(event) => set({ group: event.currentTarget.value })}>
      {#if !behind.on_tv}<option value="" disabled>Choose a group</option>{/if}
      {#each behind.groups as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}
{#if behind.on_tv}
  <div class="spread">
    <label for="tv-blank">Blank it</label>
    <Switch id="tv-blank" on={screen.blank} ontoggle={(blank) => set({ blank })} />
  </div>
{:else}
  <Warning text="The TV is blank, because the group that it followed has ended." />
{/if}
<div class="spread">
  <label for="tv-code">Show the join code</label>
  <Switch id="tv-code" on={screen.join_code} ontoggle={(join_code) => set({ join_code })} />
</div>
<div class="spread">
  Rotate
  <OptionButtons
    label="Rotate"
    options={TURNS}
    picked={[String(screen.turn)]}
    onpick={(turn) => set({ turn: Number(turn) as Screen['turn'] })}
  />
</div>
{#if invitation.value}
  <ShareLink label="Link for the TV" url={invitation.value.screen} />
  {#if !invitation.value.open}<p class="soft small">Other devices can open it once you have pressed Invite.</p>{/if}
{/if}
