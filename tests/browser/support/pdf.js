// Prints the page as the browser would, and reads the result with poppler.
import { execFileSync } from "node:child_process";

const poppler = (program, options, input) => execFileSync(program, options, { input, maxBuffer: 2 ** 28 });

/** `format` is "A4" or "Letter". Gives each page's text, and `png(n)` to see page n, counted from 1. */
export async function printPdf(page, format = "A4") {
  const bytes = await page.pdf({ format });
  const pages = poppler("pdftotext", ["-", "-"], bytes).toString().split("\f").slice(0, -1);
  return {
    bytes,
    pages,
    /** All the text, with single spaces, so that a phrase is found however it wrapped. */
    text: pages.join(" ").replace(/\s+/g, " "),
    png: (number = 1, dpi = 100) =>
      poppler("pdftoppm", ["-png", "-r", `${dpi}`, "-f", `${number}`, "-singlefile", "-"], bytes),
  };
}
