<!-- @component The maps as pictures. -->
<script lang="ts">
</script>

<div></div>
