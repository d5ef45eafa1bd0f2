// The features that a stylesheet uses with no guard and no fallback.

import { find, generate, lexer, parse, walk } from "css-tree";
import { css, entriesOf, entry, isProblem, isTooNew } from "./support.js";

const FUNCTION_GROUPS = [css.types, ...entriesOf(css.types).map(([, group]) => group)];
const use = (node, name, feature) => ({ line: node.loc.start.line, name, feature });
// A prefixed name is there for the browsers that know it.
const unlessPrefixed = (group, name) => (name.startsWith("-") ? undefined : entry(group, name));

export function usesInStyles(source) {
  const uses = [];
  const sheet = parse(source, {
    positions: true,
    parseCustomProperty: true,
    onParseError(error) {
      throw error;
    },
  });
  walk(sheet, function (node, item) {
    if (isGuard(node) || (node.type === "AtrulePrelude" && this.atrule.name === "supports")) {
      return walk.skip;
    }
    if (node.type !== "Declaration") uses.push(...usesInStructure(node, this));
    else if (!isFallback(item?.prev?.data, node)) uses.push(...usesInDeclaration(node));
  });
  return uses;
}

/** `@supports not` guards nothing: its rules are the ones that an old browser runs. */
const isGuard = (node) =>
  node.type === "Atrule" && node.name === "supports" && !/^not\b/.test(generate(node.prelude));

function usesInStructure(node, { atrule, rule }) {
  const atRules = css["at-rules"];
  switch (node.type) {
    case "Atrule":
      return [
        use(node, `@${node.name}`, entry(atRules, node.name)),
        use(node, "nesting", rule && css.selectors.nesting),
      ];
    case "Feature":
      return [use(node, `@${atrule.name} (${node.name})`, entry(atRules, atrule.name, node.name))];
    case "FeatureRange":
      return [use(node, "a range in a media query", atRules.media.range_syntax)];
    case "NestingSelector":
      return [use(node, "nesting", css.selectors.nesting)];
    case "PseudoClassSelector":
      return [use(node, `:${node.name}${node.children ? "()" : ""}`, entry(css.selectors, node.name))];
    case "PseudoElementSelector":
      return [use(node, `::${node.name}`, unlessPrefixed(css.selectors, node.name))];
    default:
      return [];
  }
}

function usesInDeclaration(declaration) {
  const { property, value } = declaration;
  const feature = unlessPrefixed(css.properties, property);
  if (property === "text-decoration" && lexer.matchProperty(`${property}-line`, value).error) {
    const shorthand = feature["includes_color-and-style"];
    return [use(declaration, "text-decoration with more than the line", shorthand)];
  }
  const uses = [use(declaration, property, feature)];
  // A new property's keywords would only repeat the finding.
  const keywords = isTooNew(feature) ? undefined : feature;
  walk(value, (node) => {
    uses.push(...usesInValue(node, property, keywords));
  });
  return uses;
}

function usesInValue(node, property, feature) {
  switch (node.type) {
    case "Identifier": {
      const keyword = entry(feature, node.name) ?? entry(css.types.global_keywords, node.name);
      return [use(node, `${property}: ${node.name}`, keyword)];
    }
    case "Function": {
      const groups = [...FUNCTION_GROUPS, feature];
      const found = groups.map((group) => entry(group, node.name)).find(Boolean);
      if (node.children.first?.name !== "from") return [use(node, `${node.name}()`, found)];
      return [use(node, `${node.name}(from)`, found?.relative_syntax)];
    }
    case "Dimension":
      return [use(node, `the ${node.unit} unit`, lengthUnit(node.unit))];
    case "Operator":
      if (node.value !== "/") return [];
      return [use(node, `${property} with alternative text`, feature?.alt_text)];
    default:
      return [];
  }
}

/** Families of units share one entry, and only its description names them. */
function lengthUnit(unit) {
  const namesIt = ({ __compat }) => __compat?.description?.includes(`<code>${unit}</code>`);
  return Object.values(css.types.length).find(namesIt);
}

/** Whether an old Safari keeps `previous` when it cannot read `declaration`. */
function isFallback(previous, { property, value }) {
  if (previous?.type !== "Declaration") return false;
  if (usesInDeclaration(previous).some(isProblem)) return false;
  if (previous.property === `-webkit-${property}`) return true;
  // These are read only after they have overridden the fallback.
  const isReadLate = property.startsWith("--") || find(value, (node) => node.name === "var");
  return previous.property === property && !isReadLate;
}
