// Eleventy comes without types. These are the parts that the site uses.
declare module "@11ty/eleventy" {
    export interface Config {
        setLibrary(extension: string, library: object): void;
        amendLibrary(extension: string, amend: () => void): void;
        addTemplate(path: string, content: string | object, data?: object): void;
    }
    export default class Eleventy {
        constructor(
            input: string,
            output: string,
            options: { configPath: false; quietMode: boolean; config(config: Config): void },
        );
        write(): Promise<unknown>;
    }
}
