// Finding a line of the code that was run, in the code as it is now.

/**
 * @param {string} before
 * @param {string} now
 * @param {number} line Of `before`, from 1.
 * @returns {{ line: number, isSame: boolean }} Where it is, or where it was if it has been edited.
 */
export function followLine(before, now, line) {
  const [old, current] = [before.split("\n"), now.split("\n")];
  const growth = current.length - old.length;
  const hasSameEnd = old.slice(line).every((text, at) => text === current[line + at + growth]);
  const hasSameStart = old.slice(0, line - 1).every((text, at) => text === current[at]);
  // An edit above it moves it by `growth`, and an edit below it leaves it where it was.
  const likely = [...(hasSameEnd ? [line + growth] : []), ...(hasSameStart ? [line] : [])];
  // With edits on both sides of it, the nearest line with the same text is taken for it.
  const all = current
    .map((_, index) => index + 1)
    .sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  const same = (likely.length > 0 ? likely : all).find((at) => current[at - 1] === old[line - 1]);
  const place = same ?? likely.at(-1) ?? line;
  return { line: Math.max(1, Math.min(place, current.length)), isSame: same !== undefined };
}
