/** What a reader makes of a text: its value, or why there is none. A string `error` is a phrase for a message. */
export type Parsed<T = unknown, E = string> =
  | { value: T; error?: undefined; isPastLimit?: undefined }
  | {
      value?: undefined;
      error: E;
      /** The text may be valid, and its own tool may well read it. */
      isPastLimit?: boolean;
    };
