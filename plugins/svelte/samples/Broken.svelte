<script lang="ts">
  const size: number = "two"; // expect-error
</script>

<p>{size}</p>
