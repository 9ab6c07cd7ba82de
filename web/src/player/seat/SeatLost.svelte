<!--
  @component
  The page for a device whose seat cannot be used. It offers the link that it joined by, if that still works.
-->
<script lang="ts">
  import { Fetched } from '../../api/fetched.svelte';
  import { asFailure, post } from '../../api/routes';
  import { recall } from '../../api/storage';
  import MessagePage from '../../widgets/page/MessagePage.svelte';

  const { key, title, reason }: { key: string; title: string; reason: string } = $props();

  /** The key that this device joined by, or blank if it has none or the server says that it was replaced. */
  async function joinKey(): Promise<string> {
    const kept = recall(`join.${key}`);
    try {
      if (kept) await post(kept, 'lobby', {});
    } catch (error) {
      if (asFailure(error).status === 401) return '';
    }
    return kept ?? '';
  }

  const join = new Fetched(() => joinKey);
</script>

<MessagePage {title}>
  <p role="alert">{reason}</p>
  {#if join.value}
    <a class="button primary" href="/join#{join.value}">Join again</a>
  {:else if join.value === ''}
    <p>To join again, scan the GM’s QR code, or ask them for the new link.</p>
  {/if}
</MessagePage>
