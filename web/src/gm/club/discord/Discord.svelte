<!-- @component The club's Discord channel: its webhook, posting by hand, and what has been posted. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { idempotencyKey } from '../../../api/routes';
  import { Task } from '../../../api/task.svelte';
  import type { Channel, PostByHand, PostView } from '../../../api/types';
  import { useViewer } from '../../../api/viewer.svelte';
  import OneLineForm from '../../../widgets/controls/OneLineForm.svelte';
  import Warning from '../../../widgets/controls/Warning.svelte';
  import PostRecap from './PostRecap.svelte';
  import Posts from './Posts.svelte';

  const REFRESH_MS = 2000;

  const viewer = useViewer();
  const task = new Task();
  const reading = new Task();

  let channel = $state.raw<Channel | null>(null);

  const change = (ask: () => Promise<Channel>) => viewer.tap(() => task.run(async () => (channel = await ask())));
  const post = (kind: PostByHand['kind'], id: string) => change(() => viewer.ask('discord/post', { kind, id }));
  const again = ({ key, tries }: PostView) => change(() => viewer.ask('discord/again', { key, tries }));
  const stop = () => change(() => viewer.ask('discord/connect', { address: null }));
  const connect = async (address: string) => (channel = await viewer.ask('discord/connect', { address }));

  async function refresh(): Promise<void> {
    const before = channel;
    const read = await viewer.ask('discord', {});
    if (channel === before) channel = read;
  }

  onMount(() => {
    void reading.run(refresh);
    const timer = setInterval(() => reading.run(refresh), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="stack page">
  {#if reading.problem}<Warning text={reading.problem} />{/if}
  {#if channel?.state === 'on'}
    <p>New expeditions are posted, with reminders a day and an hour before. A recap is posted when you say so.</p>
    <div class="row">
      <button aria-disabled={viewer.busy} onclick={() => post('test', idempotencyKey())}>Send a test</button>
      {#if channel.may_connect}<button class="quiet" onclick={stop}>Forget the webhook</button>{/if}
    </div>
    {#each channel.unannounced as { value, label } (value)}
      <div class="spread">
        <p><b>{label}</b> was on the board before the webhook.</p>
        <button aria-label="Post {label}" onclick={() => post('expedition', value)}>Post it</button>
      </div>
    {/each}
    <h3 class="ruled">Post a recap</h3>
    <PostRecap recaps={channel.recaps} busy={viewer.busy} onpost={(id) => post('recap', id)} />
  {:else if channel}
    {#if channel.state === 'gone'}
      <Warning text="Discord no longer knows the webhook, so posting has stopped. It needs a new one." />
    {:else}
      <p>Wending can post expeditions, reminders and recaps to a channel. It sends only what players may know.</p>
    {/if}
    {#if channel.may_connect}
      <p class="soft">
        In Discord, open the channel’s settings, then <b>Integrations</b> and <b>Webhooks</b>. Make one, and press
        <b>Copy Webhook URL</b>.
      </p>
      <OneLineForm label="The webhook’s address" verb="Start posting" onsend={connect} />
    {:else}
      <p class="soft">The GM whose campaign this is can turn it on.</p>
    {/if}
  {/if}
  {#if task.problem}<Warning urgent text={task.problem} />{/if}
  {#if channel?.posts.length}
    <h3 class="ruled">Posts</h3>
    <Posts posts={channel.posts} onagain={channel.state === 'on' ? again : null} />
  {/if}
</div>

<style>
  .page {
    --gap: 0.75rem;
    max-width: 44rem;
    overflow-wrap: anywhere;
  }

  button {
    flex: none;
  }
</style>
