// The site's build copies this package's module in beside the page's own.
export * from "idb-keyval";
