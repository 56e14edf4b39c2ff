export {
  findCatalog,
  folderInside,
  type Offer,
  OWN_CATALOG,
  readCatalog,
  readOffered,
  requireCatalog,
  requireName,
} from "./catalog.js";
export type { FetchContext } from "./context.js";
export { setEnabled } from "./enable.js";
export { copyPlugin } from "./fetch/copy.js";
export { askGit, runGit } from "./fetch/git.js";
export { installPlugin, type NotUpdated, updatePlugins } from "./install.js";
export type { Installation } from "./install-report.js";
export {
  addMarketplace,
  listMarketplaces,
  type MarketplaceSummary,
  removeMarketplace,
  updateMarketplaces,
} from "./marketplaces.js";
export { type SearchHit, searchPlugins } from "./search.js";
export { gitSource, publicUrl } from "./sources.js";
export { uninstallPlugin } from "./uninstall.js";
