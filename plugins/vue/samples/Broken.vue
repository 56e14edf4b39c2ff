<script lang="ts">
const size: number = "two"; // expect-error
export default { size };
</script>
