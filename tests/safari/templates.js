// The elements and attributes that a Django template uses.

import { Parser } from "htmlparser2";
import { entry, html } from "./support.js";

const DJANGO_SYNTAX = /{% comment[^]*?endcomment %}|{%.*?%}|{{.*?}}|{#.*?#}/g;

export function usesInTemplates(source) {
  const markup = source.replace(DJANGO_SYNTAX, (syntax) => syntax.replace(/./g, " "));
  const uses = [];
  let element;

  function note(name, feature) {
    uses.push({ line: markup.slice(0, parser.startIndex).split("\n").length, name, feature });
  }

  const parser = new Parser({
    onopentagname(name) {
      element = entry(html.elements, name);
      note(`<${name}>`, element);
    },
    onattribute(name, value) {
      const attribute = entry(element, name) ?? entry(html.global_attributes, name);
      note(`the ${name} attribute`, attribute);
      note(`${name}="${value}"`, entry(attribute, value) ?? entry(element, `${name}_${value}`));
    },
  });
  parser.end(markup);
  return uses;
}
