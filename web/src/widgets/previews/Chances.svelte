<!-- @component A list of outcomes, each with its percentage, a bar and its exact fraction. -->
<script lang="ts">
  import type { Chance } from '../../api/types';
  import { asPercent } from './percent';

  const { chances }: { chances: Chance[] } = $props();
  const LONGEST_SHOWN = 9;
  const isShort = (exact: string) => exact.includes('/') && exact.length <= LONGEST_SHOWN;
</script>

{#if chances.length}
  <ul aria-label="Chances">
    {#each chances as chance, index (index)}
      <li>
        <span>{chance.label}</span>
        <span class="exact soft small">{isShort(chance.exact) ? chance.exact : ''}</span>
        <b>{asPercent(chance)}</b>
        <span class="bar"><span style:width="{chance.percent}%"></span></span>
        {#if chance.exact.length > LONGEST_SHOWN}
          <details class="soft small"><summary>The exact odds</summary>{chance.exact}</details>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(3rem, 1fr) auto;
    align-items: baseline;
    gap: 0.15rem 0.6rem;
    padding: 0.15rem 0;
  }

  .exact {
    text-align: right;
  }

  details {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }

  .bar {
    display: flex;
    grid-column: 1 / -1;
    height: 3px;
    background: var(--line);
  }

  .bar span {
    background: var(--accent);
  }
</style>
