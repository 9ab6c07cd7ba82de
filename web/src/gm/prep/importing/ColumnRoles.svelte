<!-- @component A menu for each column of a key or a table, which says how that column is read. -->
<script lang="ts" generics="Role extends string">
  interface Props {
    columns: { name: string; example: string; role: Role; choose: (role: Role) => void }[];
    /** What each role is called. */
    labels: Record<Role, string>;
  }

  const { columns, labels }: Props = $props();
</script>

<h3 class="eyebrow">Columns</h3>
<div>
  {#each columns as { name, example, role, choose }, index (index)}
    <p><b>{name}</b> <span class="soft small">{example}</span></p>
    <select aria-label="Take {name} as" value={role} onchange={(event) => choose(event.currentTarget.value as Role)}>
      {#each Object.entries(labels) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.6rem;
  }

  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
