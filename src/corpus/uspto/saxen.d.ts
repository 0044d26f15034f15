/** The part of saxen that is used; it ships no types. It never reads a DTD and leaves entities as they are. */
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', listener: (name: string, attributes: () => Record<string, string | undefined>) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (nameOrText: string) => void): this;
    on(event: 'error', listener: (error: Error) => void): this;
    parse(xml: string): void;
  }
}
