// A module of its own, so that only these two are bundled, and are fetched only for a download.
export { strToU8, zipSync } from "fflate";
