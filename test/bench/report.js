/** Prints rows as a Markdown table, ready for the docs. */
export function printTable(rows) {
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
