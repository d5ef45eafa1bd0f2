// Newer features that the site may use, named as the check prints them, each with its reason.

export const HARMLESS = {
  ".exitFullscreen": "projector.js falls back on the prefixed name.",
  ".fullscreenElement": "projector.js falls back on the prefixed name.",
  ".requestFullscreen": "projector.js falls back on the prefixed name.",
  "@page": "Printed pages get the browser's own margins.",
  "accent-color": "Controls keep the system's colour.",
  "align-content: start": "New only to flex boxes. Grids have always had it.",
  "break-after: avoid": "A printed heading may end a page.",
  "forced-color-adjust": "Safari never forces colours.",
  outline: "It is drawn, but does not follow rounded corners.",
  "overscroll-behavior": "The page scrolls on when a box has reached its end.",
  "text-wrap": "Lines are not balanced.",
  "the autofocus attribute": "At worst, the learner picks the field.",
  "the loading attribute": "Images and frames load at once.",
  'name="viewport"': "iOS has always read it, and macOS has no need of it.",
  'rel="icon"': "At worst, the tab has no icon.",
  'rel="manifest"': "An iPhone reads it since iOS 11.3. Only a Mac's Safari cannot install the site.",
};
