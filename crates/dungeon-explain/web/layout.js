// Fitting the player's boards and code into the space that it has.

/**
 * @typedef {object} Contents
 * @property {[rows: number, columns: number][]} shapes Of the two boards.
 * @property {number} digits In the widest number.
 * @property {number} letters In the longest line of code.
 * @property {number} lines Of code.
 * @property {boolean} hasLog
 */

/**
 * Lengths are in pixels.
 * @typedef {object} Layout
 * @property {"beside" | "beneath"} code Where it stands.
 * @property {boolean} isStacked Whether one board is under the other.
 * @property {boolean} isNarrow Whether a log beside the code would be too narrow to read.
 * @property {number} font Of the tiles.
 * @property {number} across From one tile to the next.
 * @property {number} down
 * @property {number} codeFont
 * @property {number} codeWidth
 * @property {number} boardsHeight
 */

/** Text is smaller than this only to show whole boards, and then no smaller than `TINY_FONT`. */
const LEAST_FONT = 11;
const TINY_FONT = 9;
/** Sizes in ems of the font that they are about. player.css agrees with these. */
const EMS = {
  digit: 0.64,
  padding: 0.55,
  tile: 1.5,
  letter: 0.61,
  line: 1.4,
  caption: 1.35,
  gap: 0.7,
};
/** The space for the numbers of a board's rows, and for those of its columns. */
const HEADS = { width: 26, height: 16 };
/** The fewest lines of code that are shown, around the current ones. */
const FEWEST_LINES = 3;
const LOG_LETTERS = 30;
/** For the scroll bars of two boards. */
const SCROLL_BARS = 28;
/** A board with more slots than this scrolls, rather than have tiny text. */
const MAX_TINY_SLOTS = 9 * 13;

/**
 * The arrangement whose smallest text is largest.
 * @param {Contents} contents
 * @param {{ width: number, height: number }} space
 * @param {number} em The size of the player's text.
 * @returns {Layout}
 */
export function bestLayout(contents, space, em) {
  const fonts = [0.95, 0.85, 0.75, 0.65, 0.55].map((part) => Math.max(LEAST_FONT, part * em));
  const choices = [...fonts, LEAST_FONT].flatMap((codeFont) =>
    [false, true].flatMap((isStacked) =>
      [null, contents.lines, FEWEST_LINES].map((linesBeneath) => {
        const layout = arrange(contents, space, em, { codeFont, isStacked, linesBeneath });
        const smallest = Math.min(layout.font, 1.5 * codeFont);
        // Code that is cut to a few lines has to be worth it.
        const worth = linesBeneath === FEWEST_LINES ? 0.8 : 1;
        // Numbers that are too small are a worse fault than any other.
        const score =
          layout.font < LEAST_FONT ? layout.font / LEAST_FONT + worth / 50 : smallest * worth;
        return { layout, score: score + (layout.font + codeFont / 10) / 1000 };
      }),
    ),
  );
  const { layout } = choices.reduce((best, other) => (other.score > best.score ? other : best));
  if (!isCut(contents, layout.font)) return layout;
  return {
    ...layout,
    font: LEAST_FONT,
    across: Math.max(layout.across, LEAST_FONT * (EMS.digit * contents.digits + 2 * EMS.padding)),
    down: Math.max(layout.down, LEAST_FONT * EMS.tile),
  };
}

/**
 * @param {Contents} contents
 * @param {{ width: number, height: number }} space
 * @param {number} em
 * @param {{ codeFont: number, isStacked: boolean, linesBeneath: number | null }} choice
 * @returns {Layout}
 */
function arrange(contents, space, em, choice) {
  const { shapes, digits, letters, hasLog } = contents;
  const { codeFont, isStacked, linesBeneath } = choice;
  const [gap, caption] = [EMS.gap * em, EMS.caption * Math.min(em, 20)];
  const codeWidth = (letters + 3) * EMS.letter * codeFont;
  const codeHeight = caption + ((linesBeneath ?? 0) * EMS.line + 0.6) * codeFont;
  const isNarrow = hasLog && space.width < codeWidth + LOG_LETTERS * EMS.letter * codeFont;
  const logHeight = isNarrow ? caption + gap + FEWEST_LINES * EMS.line * codeFont : 0;
  const width = linesBeneath === null ? space.width - codeWidth - gap : space.width;
  const height = linesBeneath === null ? space.height : space.height - codeHeight - logHeight - gap;

  const [rows, columns] = [0, 1].map((axis) => {
    const [first, second] = shapes.map((shape) => shape[axis]);
    return isStacked === (axis === 0) ? first + second : Math.max(first, second);
  });
  const heads = {
    width: isStacked ? HEADS.width : 2 * HEADS.width + gap,
    height: (caption + HEADS.height + 4) * (isStacked ? 2 : 1),
  };
  const widest = (width - heads.width) / columns;
  const down = Math.min((height - heads.height) / rows, widest, 6.5 * em);
  const number = EMS.digit * digits + EMS.padding;
  const font = Math.min(widest / number, down / EMS.tile, 0.6 * em + 0.22 * down);
  const cutHeight = rows * LEAST_FONT * EMS.tile + SCROLL_BARS;
  return {
    code: linesBeneath === null ? "beside" : "beneath",
    isStacked,
    isNarrow,
    font,
    across: Math.min(widest, Math.max(down, 1.25 * font * number)),
    down,
    codeFont,
    codeWidth,
    boardsHeight: Math.min(
      height,
      heads.height + (isCut(contents, font) ? cutHeight : rows * down),
    ),
  };
}

/**
 * Whether the boards have to scroll, since whole they would have this font.
 * @param {Contents} contents
 * @param {number} font
 */
function isCut({ shapes }, font) {
  const isSmall = shapes.every(([rows, columns]) => rows * columns <= MAX_TINY_SLOTS);
  return font < (isSmall ? TINY_FONT : LEAST_FONT);
}
