// One small shop in each framework. Marks: `show` and `cents` are declarations, `shown` and `passed` are uses.

export const TSCONFIG = {
  compilerOptions: {
    strict: true,
    target: "es2022",
    module: "esnext",
    moduleResolution: "bundler",
    jsx: "preserve",
    noEmit: true,
    skipLibCheck: true,
    types: [],
  },
  include: ["src"],
};

export const MONEY = "export function /*^show*/show(cents: number): string {\n  return String(cents);\n}\n";

const COMMON = {
  ".gitignore": "node_modules\n",
  "package.json": { name: "shop", type: "module" },
  "tsconfig.json": TSCONFIG,
  "src/money.ts": MONEY,
  "src/total.ts": 'import { show } from "./money";\nexport const total = show(1);\n',
};

export const SHOPS = {
  vue: {
    ...COMMON,
    "src/Price.vue": `<script setup lang="ts">
import { show } from "./money";
const props = defineProps<{ /*^cents*/cents: number }>();
function describe() { return props; }
</script>
<template><b :id="/*^shown*/show(1)" @click="describe" /></template>
`,
    "src/List.vue": `<script setup lang="ts">
import Price from "./Price.vue";
const cents = 1;
</script>
<template><Price :cents /></template>
`,
    "src/use.ts": `import Price from "./Price.vue";
export const props: InstanceType<typeof Price>["$props"] = { /*^passed*/cents: 1 };
`,
  },
  svelte: {
    ...COMMON,
    "src/Price.svelte": `<script lang="ts">
import { show } from "./money";
const props: { /*^cents*/cents: number } = $props();
function describe() { return props; }
</script>
<button id={/*^shown*/show(1)} onclick={describe}>Buy</button>
`,
    "src/List.svelte": `<script lang="ts">
import Price from "./Price.svelte";
const cents = 1;
</script>
<Price {cents} />
`,
    "src/use.ts": `import Price from "./Price.svelte";
export const props: import("svelte").ComponentProps<typeof Price> = { /*^passed*/cents: 1 };
`,
  },
  astro: {
    ...COMMON,
    "src/Price.astro": `---
import { show } from "./money";
interface Props { /*^cents*/cents: number }
function describe() { return Astro.props; }
---
<b id={/*^shown*/show(1)}>{describe()}</b>
`,
    "src/List.astro": `---
import Price from "./Price.astro";
const cents = 1;
---
<Price {cents} />
`,
    "src/use.ts": `import Price from "./Price.astro";
export const props: Parameters<typeof Price>[0] = { /*^passed*/cents: 1 };
`,
  },
};
