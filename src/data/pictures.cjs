// Writes assets/pictures. pictures.sh runs it beside the packages that it needs.
const fs = require("fs");
const svgpath = require("svgpath");
const { DOMParser } = require("@xmldom/xmldom");
const { icons, aliases } = require("@iconify-json/fluent-emoji-flat/icons.json");
const iconNames = require("@iconify-json/fluent-emoji-flat/chars.json");

const root = process.argv[2];
const out = `${root}/assets/pictures`;
const tags = fs.readFileSync(`${root}/assets/alphabets.properties`, "utf8").match(/^tags=(.*)/m)[1].split(" ");

// The icons are 32 units square; the drawings are 3200, in whole numbers.
const SCALE = 100;

function readChoices() {
  const pictures = [];
  let theme;
  for (const line of fs.readFileSync(`${root}/src/data/pictures.txt`, "utf8").split("\n")) {
    if (line.startsWith("[")) {
      theme = line.slice(1, -1);
    } else if (line && !line.startsWith("#")) {
      const [emoji, ...names] = line.split(/ (?=[a-z]{2}=)/);
      pictures.push({ emoji, theme, names: Object.fromEntries(names.map((name) => name.split("="))) });
    }
  }
  return pictures;
}

/** Without U+FE0F, a terminal prints some emoji as small black signs. */
function inColour(emoji) {
  return /\p{Emoji_Presentation}/u.test(emoji) ? emoji : emoji + "\uFE0F";
}

function wordsIn(tag, pictures) {
  const locale = tag === "nb" ? "no" : tag;
  const cldr = require(`cldr-annotations-full/annotations/${locale}/annotations.json`).annotations.annotations;
  return pictures
    .map(({ emoji, names }) => [names[tag] ?? cldr[emoji].tts[0], inColour(emoji)])
    .filter(([word]) => word !== "-")
    .map((row) => row.join("\t").normalize("NFC") + "\n");
}

function oval(x, y, rx, ry) {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

function box(x, y, width, height, r) {
  const corner = (dx, dy) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}Z`;
}

function outlineOf(element) {
  const numbers = (...names) => names.map((name) => Number(element.getAttribute(name)));
  switch (element.tagName) {
    case "path": return element.getAttribute("d");
    case "circle": return oval(...numbers("cx", "cy", "r", "r"));
    case "ellipse": return oval(...numbers("cx", "cy", "rx", "ry"));
    case "rect": return box(...numbers("x", "y", "width", "height", "rx"));
    default: throw new Error(`Cannot convert <${element.tagName}>`);
  }
}

/** Moves, lines and cubic curves, each point as a step from the one before, which compresses well. */
function steps(outline, transform) {
  const words = [];
  let [lastX, lastY] = [0, 0];
  svgpath(outline).transform(transform).abs().unarc().unshort().iterate(([command, ...points], _, x, y) => {
    if (command === "H") [command, points] = ["L", [points[0], y]];
    if (command === "V") [command, points] = ["L", [x, points[0]]];
    words.push(command.toUpperCase());
    for (let i = 0; i < points.length; i += 2) {
      const [nextX, nextY] = [Math.round(points[i] * SCALE), Math.round(points[i + 1] * SCALE)];
      words.push(nextX - lastX, nextY - lastY);
      [lastX, lastY] = [nextX, nextY];
    }
  });
  return words.join(" ");
}

function argb(paint, opacity, svg) {
  // The few gradients are slight, and take their first colour.
  const colour = paint.startsWith("url") ? svg.getElementsByTagName("stop")[0].getAttribute("stop-color") : paint;
  if (!/^#([0-9a-f]{3}){1,2}$/i.test(colour)) throw new Error(`Cannot convert the colour ${colour}`);
  const rgb = colour.length === 4 ? colour.slice(1).replace(/./g, "$&$&") : colour.slice(1);
  return Math.round(opacity * 255).toString(16).padStart(2, "0") + rgb.toLowerCase();
}

/** A line for each filled shape, from the back: its colour, its winding rule and its steps. Strokes are dropped. */
function shapesOf(element, inherited, svg) {
  if (element.tagName === "defs") return [];
  const own = (name) => element.getAttribute(name);
  const style = {
    fill: own("fill") || inherited.fill,
    rule: own("fill-rule") || inherited.rule,
    opacity: (own("opacity") || 1) * inherited.opacity,
    transform: `${inherited.transform} ${own("transform") || ""}`,
  };
  if (element.tagName === "svg" || element.tagName === "g") {
    return Array.from(element.childNodes).flatMap((child) => shapesOf(child, style, svg));
  }
  return style.fill === "none"
    ? []
    : [`${argb(style.fill, style.opacity, svg)} ${style.rule} ${steps(outlineOf(element), style.transform)}\n`];
}

function drawingOf(code) {
  const name = iconNames[code] ?? iconNames[`${code}-fe0f`];
  const { body } = icons[name] ?? icons[aliases[name].parent];
  const svg = new DOMParser().parseFromString(`<svg>${body}</svg>`, "image/svg+xml").documentElement;
  return shapesOf(svg, { fill: "#000", rule: "nonzero", opacity: 1, transform: "" }, svg);
}

const pictures = readChoices();
fs.rmSync(out, { recursive: true, force: true });
fs.mkdirSync(`${out}/drawings`, { recursive: true });
fs.mkdirSync(`${out}/words`);
fs.writeFileSync(`${out}/themes.txt`, pictures.map(({ emoji, theme }) => `${inColour(emoji)}\t${theme}\n`).join(""));
for (const tag of tags) {
  fs.writeFileSync(`${out}/words/${tag}.txt`, wordsIn(tag, pictures).join(""));
}
for (const { emoji } of pictures) {
  const code = emoji.codePointAt(0).toString(16);
  fs.writeFileSync(`${out}/drawings/${code}.txt`, drawingOf(code).join(""));
}
