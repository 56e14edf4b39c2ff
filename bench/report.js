/** Prints rows as a Markdown table, ready for the docs. */
export function printTable(rows) {
  if (rows.length === 0) throw new Error("Nothing was measured: --only matches no case.");
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(
    [
      line(columns),
      line(columns.map(() => "---")),
      ...rows.map((row) => line(columns.map((column) => row[column] ?? ""))),
      "",
    ].join("\n"),
  );
}
