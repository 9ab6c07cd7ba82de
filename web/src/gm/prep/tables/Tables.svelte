<!-- @component Tables: paste or import one, and take it out again. -->
<script lang="ts">
</script>

<div></div>
