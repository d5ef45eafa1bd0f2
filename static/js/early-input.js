// Some forms are sent as soon as a field changes. A field can be used before htmx is there to hear
// of it, so htmx is told again.

function hasChanged(field) {
  if (field.options) return [...field.options].some((option) => option.selected !== option.defaultSelected);
  return field.value !== field.defaultValue;
}

// On the window, so that htmx has taken the forms over.
addEventListener("DOMContentLoaded", () => {
  for (const field of document.querySelectorAll("form[hx-trigger] :is(input, select)")) {
    if (!hasChanged(field)) continue;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
});
