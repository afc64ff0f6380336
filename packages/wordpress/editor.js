// The block in the editor: the element itself as its preview, and a few controls. It needs no build.

(() => {
  const { createElement: h, useEffect, useRef } = wp.element;
  const { InspectorControls, PanelColorSettings, useBlockProps } = wp.blockEditor;
  const { ExternalLink, PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
  const { folder, language, words } = goingToBostonPlugin;

  const NAME = "going-to-boston/embed";
  const TAG = "going-to-boston";
  const EXAMPLE_TURNS = { 2: "46-5", 3: "462-51-3", 4: "4623-513-32-4" };

  /**
   * As going-to-boston.php reads it.
   * @param {string} [saved]
   */
  const plain = (saved = "") => wp.htmlEntities.decodeEntities(saved).replace(/%[0-7][\da-f]/gi, decodeURIComponent);

  /** @param {BlockProps} props */
  function Controls({ attributes, setAttributes }) {
    const { view = "", panels, dice } = attributes;
    /** @type {(name: string) => Record<string, unknown>} */
    const field = (name) => ({
      label: words.labels[name],
      value: plain(attributes[name]),
      // A height that came with a shortcode was for the rules that it had.
      onChange: (/** @type {string} */ value) => setAttributes({ [name]: value || undefined, height: undefined }),
    });
    /** @type {(name: string, more?: object) => unknown} */
    const menu = (name, more) => {
      const choices = Object.fromEntries(words.menus[name]);
      // A shortcode may have brought a value that is not on the menu.
      const all = { ...choices, [attributes[name] ?? ""]: choices[attributes[name] ?? ""] ?? attributes[name] };
      const options = Object.entries(all).map(([value, label]) => ({ value, label }));
      return h(SelectControl, { ...field(name), options, ...more });
    };
    const show = (/** @type {string} */ view) => {
      const example = dice === "2" || dice === "4" ? EXAMPLE_TURNS[dice] : EXAMPLE_TURNS[3];
      const throws = view === "turn" ? example : undefined;
      setAttributes({ view: view || undefined, throws, players: undefined, height: undefined });
    };
    const colourSettings = ["accent", "felt"].map((name) => ({
      ...field(name),
      value: attributes[name]?.replace(/^#?/, "#"),
    }));
    return h(
      InspectorControls,
      null,
      h(
        PanelBody,
        null,
        menu("view", { onChange: show }),
        view === "" && menu("game"),
        menu("scoring"),
        view === "turn" && h(TextControl, field("throws")),
        ["chart", "scores"].includes(view) && h(TextControl, { ...field("mark"), placeholder: "15-18" }),
        view === "" &&
          h(ToggleControl, {
            label: words.labels.panels,
            checked: panels !== "off",
            onChange: (/** @type {boolean} */ isOn) => setAttributes({ panels: isOn ? undefined : "off" }),
          }),
        h(ExternalLink, { href: `${folder}index.html#view=embed` }, words.build),
      ),
      h(PanelColorSettings, { title: words.colours, colorSettings: colourSettings }),
    );
  }

  /** @param {BlockProps} props */
  function Edit(props) {
    const ref = useRef(/** @type {Element | null} */ (null));
    // The editor's canvas may be a frame, with elements of its own.
    useEffect(() => {
      const page = ref.current?.ownerDocument;
      if (page && !page.getElementById(TAG)) {
        page.head.append(Object.assign(page.createElement("script"), { id: TAG, src: `${folder}embed.js` }));
      }
    }, []);
    const given = Object.entries(props.attributes).filter(([, value]) => value && typeof value === "string");
    const options = Object.fromEntries(given.map(([name, value]) => [name, plain(value)]));
    // The first click selects the block, and later ones play.
    const style = { pointerEvents: props.isSelected ? undefined : "none" };
    return h(
      "div",
      useBlockProps({ ref }),
      h(Controls, props),
      h(TAG, { lang: language, ...options, src: folder, style }),
    );
  }

  /** @param {{ named: Record<string, string>, numeric: string[] }} shortcode */
  const fromShortcode = ({ named, numeric }) =>
    wp.blocks.createBlock(NAME, { ...Object.fromEntries(numeric.map((name) => [name, "on"])), ...named });

  wp.blocks.registerBlockType(NAME, {
    icon: h(
      "svg",
      { viewBox: "0 0 24 24", style: { fill: "none" }, stroke: "currentColor", strokeLinecap: "round" },
      h("rect", { x: 4, y: 4, width: 16, height: 16, rx: 3, strokeWidth: 1.5 }),
      h("path", { d: "M8.5 8.5h0m7 0h0M12 12h0m-3.5 3.5h0m7 0h0", strokeWidth: 2.6 }),
    ),
    edit: Edit,
    transforms: { from: [{ type: "shortcode", tag: TAG, transform: fromShortcode }] },
  });
})();
