// Fails when a first visit to dist/ transfers too much before the first button works.
import { phone, report, withSite } from "./bench.js";
import { BUDGET_KB, visit } from "./visit.js";

await withSite(async ({ browser, site }) => {
  const { kB } = await visit(await phone(browser, site));
  report("Transferred before the first working button", kB, "kB", BUDGET_KB);
});
