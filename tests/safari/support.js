// What Safari has, by MDN's compatibility data. A feature is one of that data's entries.

import data from "@mdn/browser-compat-data/forLegacyNode";
import { HARMLESS } from "./harmless.js";

export const { api, css, html, javascript } = data;
const OLDEST_SAFARI = 15.0;

/** The entry at a path of names, if there is one. Any name is safe, even "constructor". */
export const entry = (group, ...path) =>
  path.reduce((at, name) => (at && Object.hasOwn(at, name) ? at[name] : undefined), group);

/** The names and entries directly under a group. */
export const entriesOf = (group) => Object.entries(group).filter(([name]) => name !== "__compat");

/** The first version with all of a feature and no prefix, or Infinity. */
function firstVersion(statements = []) {
  const versions = [statements]
    .flat()
    .filter((each) => !each.prefix && !each.alternative_name && !each.flags)
    .filter((each) => !each.partial_implementation && !each.version_removed)
    .map((each) => parseFloat(String(each.version_added).replace("≤", "")) || Infinity);
  return Math.min(...versions);
}

/**
 * The Safari that a feature needs, or 0 if the data does not know it. What only macOS or only iOS
 * has, such as a cursor, is judged there alone.
 */
export function needs(feature) {
  const support = feature?.__compat?.support;
  if (!support) return 0;
  const versions = [support.safari, support.safari_ios].map(firstVersion).filter(Number.isFinite);
  return versions.length ? Math.max(...versions) : Infinity;
}

export const isTooNew = (feature) => needs(feature) > OLDEST_SAFARI;

export const isProblem = ({ name, feature }) => isTooNew(feature) && !Object.hasOwn(HARMLESS, name);
