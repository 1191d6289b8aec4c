// Fails when a first visit to dist/ transfers too much, before the first button works or in all.
import { phone, report, withSite } from "./bench.js";
import { BUDGET_KB, CEILING_KB, restOfVisit, visit } from "./visit.js";

await withSite(async ({ browser, site }) => {
  const page = await phone(browser, site);
  report("Transferred before the first working button", (await visit(page)).kB, "kB", BUDGET_KB);
  report("Transferred in all", (await restOfVisit(page)).allKB, "kB", CEILING_KB);
});
