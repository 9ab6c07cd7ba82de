<!-- @component Gaps in the prep. -->
<script lang="ts">
</script>

<div></div>
