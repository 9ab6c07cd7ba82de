<!-- @component The two ways to connect a TV: by the code that it shows, or by its link. -->
<script lang="ts">
  import type { Invitation } from '../../api/types';
  import { useViewer } from '../../api/viewer.svelte';
  import OneLineForm from '../../widgets/controls/OneLineForm.svelte';
  import ShareLink from '../../widgets/controls/ShareLink.svelte';

  const { invitation }: { invitation: Invitation } = $props();
  const viewer = useViewer();
  const screens = $derived(invitation.screens);

  async function approve(code: string): Promise<void> {
    await viewer.ask('pair/approve', { code });
    viewer.toast = { text: 'The TV is approved.', refused: false };
  }
</script>

<div class="spread ruled">
  <h3 class="eyebrow">The TV</h3>
  <span class={['badge', { good: screens }]}>{screens || 'none'} connected</span>
</div>
<p>In the TV’s browser, open <b>{invitation.pair.replace('http://', '')}</b></p>
<OneLineForm label="The code on the TV" verb="Approve" code onsend={approve} />
<ShareLink label="Link for the TV" url={invitation.screen} />
