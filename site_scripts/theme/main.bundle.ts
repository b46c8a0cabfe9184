/** The script of every page of the project's own site. */
import { isEmbedded } from "../browser/page/bare";
import { all } from "../browser/page/dom";
import { keepOffline } from "../browser/page/offline";
import { canRunPython } from "../browser/page/site";
import { followBoards, loaded, startWidgets } from "../browser/start";
import { offerBareView, startBareView } from "./bare/buttons";
import { lightContents } from "./contents";
import { land } from "./landing";
import { followLanguageLinks } from "./language";
import { offerLanguage } from "./offer";
import { mendSearch } from "./search";

/** Material wraps each table in a box that scrolls, but not by keyboard. */
function reachTables(): void {
  for (const box of all(document, ".md-typeset__scrollwrap")) box.tabIndex = 0;
}

land();
startBareView();
// The widgets come before all that leans on Material, so that nothing it lacks can hold them up.
if (canRunPython) {
  followBoards();
  startWidgets().then(offerBareView);
  if (!isEmbedded) keepOffline(loaded);
}
mendSearch();
lightContents();
followLanguageLinks();
if (!isEmbedded) offerLanguage();
loaded.then(reachTables);
