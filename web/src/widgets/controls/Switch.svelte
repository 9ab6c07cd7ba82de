<!-- @component A checkbox drawn as a switch. -->
<script lang="ts">
  const { id, on, ontoggle }: { id: string; on: boolean; ontoggle: (on: boolean) => void } = $props();
</script>

<span class="switch">
  <input {id} class="overlay" type="checkbox" role="switch" checked={on} onchange={() => ontoggle(!on)} />
  <span class={['track', { on }]}></span>
</span>

<style>
  .switch {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    width: 44px;
    height: var(--tap);
  }

  .track {
    width: 42px;
    height: 24px;
    padding: 3px;
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--sunk);
    pointer-events: none;
  }

  .track::before {
    content: '';
    display: block;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--line-strong);
    transition: transform 0.12s;
  }

  .on {
    border-color: var(--ink);
    background: var(--ink);
  }

  .on::before {
    background: var(--sheet);
    transform: translateX(18px);
  }
</style>
