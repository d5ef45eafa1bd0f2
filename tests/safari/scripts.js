// The features that a script uses. Types are unknown here, so a member is judged by its name.

import { parse } from "acorn";
import { simple as walk } from "acorn-walk";
import { api, entriesOf, entry, isTooNew, javascript, needs } from "./support.js";

const { builtins, classes, regular_expressions: expressions } = javascript;
// A property that no Safari has is far likelier to be the site's own, as `kept.actions` is.
const PROPERTIES = new Map([...oldestMembers([api])].filter(([, each]) => needs(each) < Infinity));
// The language's additions are methods, so `list.at(-1)` counts and `press.at` does not.
const METHODS = oldestMembers([api, builtins]);

/** For each name, the oldest member so named among the interfaces that every Safari here has. */
function oldestMembers(groups) {
  const members = groups
    .flatMap(entriesOf)
    .filter(([, owner]) => !isTooNew(owner))
    .flatMap(([, owner]) => entriesOf(owner));
  const oldest = new Map();
  for (const [name, member] of members) {
    if (!oldest.has(name) || needs(member) < needs(oldest.get(name))) oldest.set(name, member);
  }
  return oldest;
}

const globalNamed = (name) => entry(builtins, name) ?? entry(api, name) ?? entry(api.Window, name);

export function usesInScripts(source) {
  // Syntax after ES2022 came in Safari 17 or later, so it is left to fail here.
  const program = parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
  const declared = declaredNames(program);
  const uses = [];
  const note = (node, name, feature) => uses.push({ line: node.loc.start.line, name, feature });

  function noteMember(object, property, members) {
    const [owner, name] = [object?.name, property.name];
    if (object?.property?.name === "dataset") return;
    if (["window", "globalThis"].includes(owner)) return note(property, name, globalNamed(name));
    if (!/^[A-Z]/.test(owner ?? "")) return note(property, `.${name}`, members.get(name));
    const statics = globalNamed(owner);
    note(property, `${owner}.${name}`, entry(statics, `${name}_static`) ?? entry(statics, name));
  }

  function notePattern(node, pattern) {
    if (/\(\?<[=!]/.test(pattern)) note(node, "regex lookbehind", expressions.lookbehind_assertion);
  }

  function noteCall({ callee, arguments: [first] }) {
    if (callee.property && !callee.computed) noteMember(callee.object, callee.property, METHODS);
    if (callee.name === "RegExp" && first) notePattern(first, source.slice(first.start, first.end));
  }

  walk(program, {
    Identifier: (node) => declared.has(node.name) || note(node, node.name, globalNamed(node.name)),
    MemberExpression: (node) => node.computed || noteMember(node.object, node.property, PROPERTIES),
    ObjectPattern({ properties }) {
      for (const { key, computed } of properties) if (key && !computed) noteMember(null, key, PROPERTIES);
    },
    CallExpression: noteCall,
    NewExpression: noteCall,
    Literal: (node) => node.regex && notePattern(node, node.regex.pattern),
    StaticBlock: (node) => note(node, "a static block", classes.static.initialization_blocks),
  });
  return uses;
}

function declaredNames(program) {
  const names = new Set();
  walk(program, {
    VariablePattern: ({ name }) => names.add(name),
    ImportDeclaration: ({ specifiers }) => specifiers.forEach(({ local }) => names.add(local.name)),
  });
  return names;
}
