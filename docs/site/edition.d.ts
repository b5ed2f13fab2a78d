/** The build fills this in, from `edition` in build/project.js. */
declare const EDITION: string;
