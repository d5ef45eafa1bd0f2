// What every page needs. As imports they wait their turn, and leave the line to the style sheets.

import "./anchors.js";
import "./languages.js";
import "./menus.js";
import "./offline.js";
import "./quick-path.js";
import "./terms.js";
