// What stage.js leaves in the page, for the functions that tests run there.
declare var rig: import("./stage.js").Rig; // eslint-disable-line no-var
