<!-- @component The GM's page when the campaign's file cannot be read. -->
<script lang="ts">
  import { Fetched } from '../../api/fetched.svelte';
  import { post } from '../../api/routes';
  import { recallHostKey } from '../../api/storage';
  import { useViewer } from '../../api/viewer.svelte';
  import MessagePage from '../../widgets/page/MessagePage.svelte';
  import Recover from './Recover.svelte';

  const { key } = useViewer();
  const file = new Fetched(() => () => post(key, 'file', {}));
  const hostKey = recallHostKey(key);
</script>

<MessagePage title="This campaign cannot be read">
  {#if file.value?.trouble}
    <Recover trouble={file.value.trouble} />
  {:else if !file.pending}
    <p role="alert">{file.problem || 'Its disk may be unplugged or busy. Trying again…'}</p>
  {/if}
  {#if hostKey}<a href="/#{hostKey}">All campaigns and their backups</a>{/if}
</MessagePage>
