// Seeded replies, as language models write them, around an answer that is known to be the final one.

const isRow = (line) => /^[\d.#ABQS]+( [\d.#ABQS]+)+$/.test(line);
const isItem = (line) => /^r\d+c\d+-r/.test(line);
const ROUTE = /r\d+c\d+( r\d+c\d+)+/;
const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const bars = (cells) => `| ${cells.join(" | ")} |`;
const tds = (cells, tag = "td") => cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("");

const GRIDS = [
  (rows) => rows.map((cells) => cells.join(" ")),
  (rows) => rows.map((cells) => cells.join(", ")),
  (rows) => rows.map((cells, row) => `Row ${row + 1}: ${cells.join(" ")}`),
  (rows) =>
    rows.map((cells, row) => `- **Row ${row + 1}:** \`${cells.join(" ")}\`${row % 2 ? " (forced by r1c2)" : ""}`),
  (rows) => rows.map((cells, row) => `${row + 1}. ${cells.join(" ")}`),
  (rows) => rows.map((cells, row) => `${cells.join(" ")}   <- row ${row + 1}`),
  (rows) => [
    `   ${numbers(rows[0].length)
      .map((col) => `c${col}`)
      .join(" ")}`,
    ...rows.map((cells, row) => `r${row + 1}  ${cells.join("  ")}`),
  ],
  (rows) => [
    `    ${numbers(rows[0].length).join(" ")}`,
    "  +-------",
    ...rows.map((cells, row) => `${row + 1} | ${cells.join(" ")}`),
  ],
  (rows) => [
    bars(["", ...numbers(rows[0].length)]),
    `|${"---|".repeat(rows[0].length + 1)}`,
    ...rows.map((cells, row) => bars([`**${row + 1}**`, ...cells])),
  ],
  (rows) => [bars(rows[0].map(() => " ")), bars(rows[0].map(() => ":-:")), ...rows.map(bars)],
  (rows) => [
    bars(["", ...numbers(rows[0].length).map((col) => `C${col}`)]),
    `|${"---|".repeat(rows[0].length + 1)}`,
    ...rows.map((cells, row) => bars([`R${row + 1}`, ...cells.map((cell) => cell.replace(".", ""))])),
  ],
  (rows) => ["┌───┐", ...rows.flatMap((cells) => [`│ ${cells.join(" │ ")} │`, "├───┤"])],
  (rows) => rows.flatMap((cells, row) => (row % 2 ? [cells.join(" "), "------+------"] : cells.join(" "))),
  (rows) => [`<table border="1">${rows.map((cells) => `<tr>${tds(cells)}</tr>`).join("")}</table>`],
  (rows) => [
    `<table>\n<thead><tr>${tds(["", ...numbers(rows[0].length)], "th")}</tr></thead>\n<tbody>`,
    ...rows.map(
      (cells, row) =>
        `<tr>\n  <th>${row + 1}</th>\n${cells.map((cell) => `  <td class="x">${cell.replace(".", "&nbsp;")}</td>`).join("\n")}\n</tr>`,
    ),
    "</tbody></table>",
  ],
  (rows) => [
    `$$\\begin{array}{|${"c|".repeat(rows[0].length)}}\\hline`,
    ...rows.map(
      (cells) =>
        `${cells.map((cell) => cell.replace("#", "\\#").replace(/[A-Z]/, "\\text{$&}")).join(" & ")} \\\\ \\hline`,
    ),
    "\\end{array}$$",
  ],
  (rows) => [JSON.stringify(rows)],
  (rows) => [JSON.stringify(rows, null, 2)],
  (rows) => rows.map((cells) => cells.join(cells.some((cell) => cell.length > 1) ? " " : "")),
];

const LISTS = [
  (items) => items.map(({ line }) => line),
  (items) => items.map(({ line }, index) => `${index + 1}. ${line}`),
  (items) =>
    items.map(({ line }, index) => `- **${line}**${index % 3 ? "" : " (forced, since r1c1-r1c2 would not do)"}`),
  (items) => items.map(({ line }, index) => `${line}${index % 2 ? " — the only way" : " // sure"}`),
  (items) => items.map(({ line }, index) => `Item ${index + 1}: ${line}`),
  (items) => items.flatMap(({ line }, index) => (index % 3 ? line : ["", `### Part ${index / 3 + 1}`, line])),
  (items) =>
    items.flatMap(({ line }, index) => (index % 4 === 1 ? [line, "", "That leaves r2c2 with one way out.", ""] : line)),
  (items) => items.flatMap(({ line }) => [line, ""]),
  (items) => [items.map(({ line }) => line).join(", ")],
  (items) => ["| From | To | N |", "|---|---|---|", ...items.map(({ fields }) => bars(fields))],
  (items) => [
    `<table><tr><th>From</th><th>To</th></tr>${items.map(({ fields }) => `<tr>${tds(fields)}</tr>`).join("\n")}</table>`,
  ],
  (items) => [`<ul>${items.map(({ line }) => `<li>${line}</li>`).join("")}</ul>`],
  (items) => [
    JSON.stringify(
      items.map(({ fields: [from, to, bridges] }) => ({ from, to, bridges })),
      null,
      2,
    ),
  ],
  (items) => [JSON.stringify(items.map(({ line }) => line))],
  (items) =>
    items.map(
      ({ fields: [from, to, count] }) =>
        `${from.toUpperCase()} ↔ ${to.toUpperCase()}${count ? ` (${["single", "double"][count - 1] ?? count} bridge)` : ""}`,
    ),
];

const inFours = (cells) => numbers(Math.ceil(cells.length / 4)).map((part) => cells.slice(4 * part - 4, 4 * part));

const ROUTES = [
  (cells) => cells.join(" "),
  (cells) => cells.join(" → "),
  (cells) => cells.join(" -&gt; "),
  (cells) => `$${cells.join(" \\rightarrow ")}$`,
  (cells) => cells.map((cell) => cell.replace(/r(\d+)c(\d+)/, "($1,$2)")).join(", "),
  (cells) => JSON.stringify(cells),
  (cells) => `\n${cells.map((cell, index) => `${index + 1}. ${cell}${index % 3 ? "" : " (a corner)"}`).join("\n")}`,
  (cells) =>
    `\n${cells
      .slice(1)
      .map((cell, index) => `- ${cells[index]} to ${cell}`)
      .join("\n")}`,
  (cells) =>
    inFours(cells)
      .map((part) => part.join(" "))
      .join("\n\n"),
  (cells) =>
    inFours(cells)
      .map((part) => part.join(" "))
      .join("\nThe next stretch:\n"),
  (cells) =>
    `<table>${inFours(cells)
      .map((part) => `<tr>${tds(part)}</tr>`)
      .join("")}</table>`,
];

const FOREWORDS = [
  "Let me work through this. The clue at r2c2 forces r1c2 and r2c1, so 2 cells remain in row 3.",
  "## Step 1\nLook at r1c1-r1c2: 1 or 2 would fit here.\n\n## Step 2\nSince 3 < 4 and 5 > 2, r3c3 = 2.",
  "I will put my final answer between <answer> and </answer>.",
  "Try r1c1 r1c2 r2c2 first. That fails.",
];
const AFTERWORDS = [
  "The key step was the block r1c1, r1c2, r2c2, r2c1.",
  "Note that r1c1-r1c2: 1 would break a rule, and r1c1 r1c2 r2c2 r2c1 r1c1 would be too small.",
  "**Verification:**\n- Row 1: fine ✓\n- r2c2 has 2 neighbours, r1c2 and r2c1 ✓\n- All 3 rules hold.",
  "That is my final answer. The answer is unique, because r3c3 cannot be 1.",
  "Final answer: see above.",
  "I hope this helps! The hardest part was between r1c1 and r1c3.",
];
const LEADS = ["So the solution is:", "**Final Answer:**", "### Final answer", "Here it is:", "Answer:"];
const RETRACTIONS = ["Wait, that is wrong. Let me try again.", "Hmm, no: r2c2 breaks a rule.", "Corrected:"];

/** Functions that write replies, by the chance that `random` gives. */
export function writer(random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const maybe = (text) => (random() < 0.5 ? [text] : []);

  /** In one of the ways to write each form. */
  function spelt(answer) {
    const [grid, list, route] = [GRIDS, LISTS, ROUTES].map(pick);
    const lines = [];
    let run = [];
    for (const line of [...answer.split("\n"), ""]) {
      if (isRow(line) || isItem(line)) run.push(line);
      else {
        if (isRow(run[0] ?? "")) lines.push(...grid(run.map((row) => row.split(" "))));
        else if (run.length > 0) lines.push(...list(run.map((item) => ({ line: item, fields: item.split(/-|: /) }))));
        lines.push(line.replace(ROUTE, (cells) => route(cells.split(" "))));
        run = [];
      }
    }
    const text = lines.join("\n").trim();
    return random() < 0.3 ? `\`\`\`text\n${text}\n\`\`\`` : text;
  }

  /** A reply whose final answer is `final`, with `other` wherever it must not count. */
  function reply(final, other) {
    const draft = () => `${pick(LEADS)}\n${spelt(other)}\n\n${pick(RETRACTIONS)}`;
    const thinking = maybe(`${pick(["<think>", ""])}${pick(FOREWORDS)}\n<answer>${spelt(other)}</answer></think>`);
    const before = [...thinking, ...maybe(pick(FOREWORDS)), ...maybe(draft())];
    const after = [...maybe(pick(AFTERWORDS)), ...maybe(`<think>Or else:\n${spelt(other)}${pick(["</think>", ""])}`)];
    const tagged = [
      ...maybe(`<answer>${spelt(other)}</answer>`),
      `<answer>${pick(["", "\n"])}${spelt(final)}${pick(["", "\n"])}</answer>`,
    ];
    const middle = random() < 0.3 ? [...tagged, ...maybe(spelt(other))] : [...maybe(pick(LEADS)), spelt(final)];
    return [...before, ...middle, ...after].join(pick(["\n", "\n\n"]));
  }

  return { pick, reply };
}
