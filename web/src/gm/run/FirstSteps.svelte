<!-- @component What stands where the map will be. -->
<script lang="ts">
  import MapFile from '../prep/MapFile.svelte';
</script>

<section class="stack scroll" aria-labelledby="first-steps">
  <h2 id="first-steps">Begin with a map</h2>
  <p class="aside">You will see it first, say what its words mean, and pick where the group starts.</p>
  <MapFile />
</section>

<style>
  section {
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 1.5rem;
    text-align: center;
  }

  h2 {
    font-size: 2rem;
  }
</style>
