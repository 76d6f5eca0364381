/** What macros/assets.py tells the script about the build that it belongs to. */
declare const BUILD: { manifest: import("./engine-parts.js").Manifest };
