<!-- @component Search across places, notes and the log. -->
<script lang="ts">
</script>

<div></div>
