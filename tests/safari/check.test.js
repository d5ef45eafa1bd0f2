// The check finds what it should, and passes what is safe.

import assert from "node:assert/strict";
import test from "node:test";
import { findings } from "./check.js";

const DECORATION = "text-decoration with more than the line needs Safari 26.2";
const TOO_NEW = {
  "a.js": [
    ["form.requestSubmit();", ".requestSubmit needs Safari 16"],
    ["event.submitter?.id;", ".submitter needs Safari 15.4"],
    ["const { submitter } = event;", ".submitter needs Safari 15.4"],
    ["array.at(-1);", ".at needs Safari 15.4"],
    ["box.inert = true;", ".inert needs Safari 15.5"],
    ["AbortSignal.timeout(5);", "AbortSignal.timeout needs Safari 16"],
    ["structuredClone(a);", "structuredClone needs Safari 15.4"],
    ["window.structuredClone(a);", "structuredClone needs Safari 15.4"],
    ["/(?<=a)b/;", "regex lookbehind needs Safari 16.4"],
    ['new RegExp("(?<!a)b");', "regex lookbehind needs Safari 16.4"],
    ["class A { static {} }", "a static block needs Safari 16.4"],
  ],
  "a.css": [
    ["a { text-decoration: underline dotted; }", DECORATION],
    ["a { text-decoration: underline 2px; }", DECORATION],
    ['a::after { content: "★" / ""; }', "content with alternative text needs Safari 17.4"],
    ["a:has(b) { top: 0; }", ":has() needs Safari 15.4"],
    ["a:focus-visible { top: 0; }", ":focus-visible needs Safari 15.4"],
    ["a { height: 100svh; }", "the svh unit needs Safari 15.4"],
    ["a { top: 0; height: calc(1dvh + 1px); }", "the dvh unit needs Safari 15.4"],
    ["a { outline: solid color-mix(in srgb, red, blue); }", "color-mix() needs Safari 16.2"],
    ["@media (scripting) { a { top: 0; } }", "@media (scripting) needs Safari 17"],
    ["@media (width < 9em) { a { top: 0; } }", "a range in a media query needs Safari 16.4"],
    ["a { overflow-wrap: anywhere; }", "overflow-wrap: anywhere needs Safari 15.4"],
    ["a { appearance: none; }", "appearance needs Safari 15.4"],
    ["a { & b { top: 0; } }", "nesting needs Safari 17.2"],
    ["@supports not (top: 0) { a { top: 1svh; } }", "the svh unit needs Safari 15.4"],
    ["a { --top: 1vh; --top: 1svh; }", "the svh unit needs Safari 15.4"],
    ["a { top: 1vh; top: calc(1svh - var(--a)); }", "the svh unit needs Safari 15.4"],
  ],
  "a.html": [
    ["<dialog></dialog>", "<dialog> needs Safari 15.4"],
    ["<p {% if a > b %}inert{% endif %}></p>", "the inert attribute needs Safari 15.5"],
    ['<p id="{{ a }}" popover></p>', "the popover attribute needs Safari 17"],
    ['<script type="importmap"></script>', 'type="importmap" needs Safari 16.4'],
  ],
};
const SAFE = {
  "a.js": [
    "ring.animate([], 9); press.at + kept.actions; request.timeout = 5; box.dataset.popover;",
    "const scheduler = {}; scheduler.constructor; /(?<name>a)/; a ||= b?.c;",
  ],
  "a.css": [
    "a { text-decoration: underline overline; grid-area: 1 / 2; cursor: pointer; }",
    "a { height: 100vh; height: 100svh; }",
    'a::after { content: "★"; content: "★" / ""; }',
    "a { -webkit-text-decoration: underline dotted; text-decoration: underline dotted; }",
    "@supports selector(:focus-visible) { a:focus-visible { top: 1svh; } }",
    "@supports not selector(:focus-visible) { a:focus { top: 0; } }",
    "a { text-wrap: balance; overscroll-behavior: contain; }",
  ],
  "a.html": [
    '{# <dialog> #}<img loading="lazy" class="inert" data-popover>',
    "{% comment %}\n<dialog>\n{% endcomment %}",
  ],
};

for (const [file, samples] of Object.entries(TOO_NEW)) {
  for (const [code, finding] of samples) {
    test(`finds ${code}`, () => {
      assert.deepEqual(findings(file, `\n${code}`), [`${file}:2: ${finding}`]);
    });
  }
}

for (const [file, samples] of Object.entries(SAFE)) {
  for (const code of samples) test(`passes ${code}`, () => assert.deepEqual(findings(file, code), []));
}

test("syntax that cannot be read is a finding", () => {
  assert.match(findings("a.js", "/a/v;")[0], /^a.js:1: syntax is wrong or too new/);
  assert.match(findings("a.css", "a { .b { top: 0; } }")[0], /^a.css:1: syntax is wrong or too new/);
});
