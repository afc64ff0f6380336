// As much of WordPress's editor as editor.js uses.

type BlockProps = {
  attributes: Record<string, string | undefined>;
  setAttributes(changed: Record<string, string | undefined>): void;
  isSelected: boolean;
};

declare const wp: {
  blockEditor: { useBlockProps(props: object): object; InspectorControls: unknown; PanelColorSettings: unknown };
  blocks: {
    createBlock(name: string, attributes: Record<string, string>): unknown;
    registerBlockType(name: string, settings: object): void;
  };
  components: Record<"ExternalLink" | "PanelBody" | "SelectControl" | "TextControl" | "ToggleControl", unknown>;
  element: {
    createElement(type: unknown, props: object | null, ...children: unknown[]): unknown;
    useEffect(effect: () => void, dependencies: unknown[]): void;
    useRef<T>(first: T): { current: T };
  };
  htmlEntities: { decodeEntities(text: string): string };
};

/** From going-to-boston.php. */
declare const goingToBostonPlugin: {
  folder: string;
  language: string;
  /** From src/bin/prerender/texts.rs. */
  words: { build: string; colours: string; labels: Record<string, string>; menus: Record<string, [string, string][]> };
};
