<script lang="ts">
export default { size: 2 };
</script>
