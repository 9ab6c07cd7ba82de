<!-- @component The end of an evening. -->
<script lang="ts">
</script>

<div></div>
