<!-- @component What has been posted to Discord, what waits, and what went wrong. -->
<script lang="ts">
  import type { PostView } from '../../../api/types';
  import { formatDate } from '../../../campaigns/dates';
  import PostText from './PostText.svelte';

  /** With no `onagain`, there is no webhook to try with. */
  const { posts, onagain }: { posts: PostView[]; onagain: ((post: PostView) => void) | null } = $props();

  const STATES: Record<PostView['state'], string> = {
    waiting: 'Waiting',
    sending: 'Sending',
    sent: 'Sent',
    unsure: 'Not confirmed',
    failed: 'Not sent',
  };
</script>

<ul class="boxed-list" aria-label="Posts">
  {#each posts as post (post.key)}
    {const amiss = $derived(post.state === 'failed' || post.state === 'unsure')}
    <li>
      <details>
        <summary>
          <span class="what">
            <b>{post.heading}: {post.subject}</b>
            <span class="soft small">{formatDate(post.at)}{post.pictured ? ' · with a map' : ''}</span>
          </span>
          <span class={['badge', { good: post.state === 'sent', loud: amiss }]}>{STATES[post.state]}</span>
        </summary>
        <PostText text={post.text} />
      </details>
      {#if post.reason}
        <div class="spread">
          <p class="small">
            {post.reason}
            {#if post.state === 'unsure'}It may have arrived, so look in the channel first.{/if}
          </p>
          {#if amiss && onagain}<button onclick={() => onagain(post)}>Send again</button>{/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 0.4rem 0.75rem;
  }

  summary {
    gap: 0.6rem;
  }

  .what {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  .badge,
  button {
    flex: none;
  }
</style>
