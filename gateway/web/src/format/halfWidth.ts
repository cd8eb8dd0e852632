/** The distance from `!` to its full-width form, which is the same for all of printable ASCII. */
const offset = 0xfee0;

/** Turns what a Chinese input method types into ASCII. Its full stop key gives `。`. */
export const halfWidth = (text: string) =>
  text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - offset))
    .replaceAll('。', '.')
    .replaceAll('￥', '¥');
