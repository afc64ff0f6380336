// Importing the package defines <going-to-boston>. On a server it does nothing.

import type { Options } from "./options.js";

export interface GoingToBostonAttributes extends Options {
  /** The address of the game's folder, such as "/boston/". */
  src?: string;
}

/** How the match stands. Each list is in seat order. */
export interface BostonState {
  source: "going-to-boston";
  type: "state";
  /** The round in hand, or the last. */
  round: number;
  over: boolean;
  /** Seat numbers from 1. Empty until `over`; more than one is a draw. */
  winners: number[];
  totals: number[];
  points?: number[];
  lives?: number[];
  /** Every face so far, as the `throws` attribute takes them. */
  throws: string;
}

export type BostonStateEvent = CustomEvent<BostonState>;

/** Each attribute is also a property, which reads back as text. */
export type GoingToBostonElement = HTMLElement & {
  [Name in keyof GoingToBostonAttributes]-?: GoingToBostonAttributes[Name] | string | null;
};

declare global {
  interface HTMLElementTagNameMap {
    "going-to-boston": GoingToBostonElement;
  }

  interface GlobalEventHandlersEventMap {
    "boston-state": BostonStateEvent;
  }
}

/** React's own props for any element. Found so, they need no import, which would fail where there is no React. */
type CommonProps<Elements> = Elements extends { span: infer Props } ? Omit<Props, "ref"> : unknown;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "going-to-boston": CommonProps<IntrinsicElements> &
        GoingToBostonAttributes & {
          ref?: ((element: GoingToBostonElement | null) => unknown) | { current: HTMLElement | null } | null;
          "onboston-state"?: (event: BostonStateEvent) => void;
        };
    }
  }
}
