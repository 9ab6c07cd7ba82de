<!-- @component The backups of this campaign. -->
<script lang="ts">
</script>

<div></div>
