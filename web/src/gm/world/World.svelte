<!-- @component A calendar with a lane for each group. -->
<script lang="ts">
</script>

<div></div>
