// What the referee takes and gives. `make lint` makes these from its OpenAPI description.

import type { components, paths } from "../../../build/openapi";

/** A reply has every field, though one with a default is described as optional. */
type Whole<T> = T extends Blob ? T : T extends object ? { [K in keyof T]-?: Whole<T[K]> } : T;
type Part<T> = T extends unknown[]
  ? { [K in keyof T]: Part<T[K]> }
  : { [K in keyof T]?: Part<T[K]> };
type Method = "get" | "put" | "post" | "delete";
type Named<M extends Method, Rest extends string> = Rest extends ""
  ? Uppercase<M>
  : `${Uppercase<M>} ${Rest}`;
type Entries<Under extends string> = {
  [P in keyof paths]: P extends `/api${Under}${infer Rest}`
    ? {
        [M in Method]: paths[P][M] extends undefined ? never : [Named<M, Rest>, paths[P][M]];
      }[Method]
    : never;
}[keyof paths];
type Values<O, K extends string> = O extends { parameters: { [_ in K]?: infer V } }
  ? [NonNullable<V>] extends [never]
    ? unknown
    : NonNullable<V>
  : unknown;
type Sent<O> = O extends { requestBody: { content: infer C } }
  ? C extends { "application/json": infer B }
    ? Part<B>
    : Blob
  : never;

declare global {
  /** The operations under a path, by names such as "PUT /timer". */
  type Routes<Under extends string = ""> = { [E in Entries<Under> as E[0]]: E[1] };
  /** `at` fills the route's braces, and what is left of it is the query. */
  type Given<O> = Transfer & {
    at?: Partial<Values<O, "path"> & Values<O, "query">>;
    body?: Sent<O>;
  };
  type Reply<O> = O extends { responses: { 200: { content: infer C } } }
    ? C extends { "application/json": infer B }
      ? Whole<B>
      : Blob
    : null;
  type Transfer = {
    type?: "json" | "blob";
    /** The answer may take minutes. */
    isSlow?: boolean;
    onProgress?: (share: number) => void;
    onStep?: (text: string, share: number | null) => void;
  };

  // What some browsers have, and TypeScript does not know of.
  interface Navigator {
    audioSession?: { type: string };
    standalone?: boolean;
  }

  type Api = { [K in keyof components["schemas"]]: Whole<components["schemas"][K]> };
  type Game = Api["GameView"];
  type Seat = Api["SeatView"];
  type Round = Api["RoundView"];
  type List = Api["ListView"];
  type Word = Api["Word"];
  type Results = Api["ResultsView"];
  type Verdict = Api["VerdictView"];
  type Outline = Api["DieView"]["outline"];

  type Live = import("./lib/live.js").LiveGame;
  /** Whatever a template can hold. */
  type View = unknown;
  type Action = () => unknown;
  /** `view` is called at every redraw, so it must only describe. */
  type Page = { view: () => View; leave?: () => void };
}
