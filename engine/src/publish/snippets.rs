//! The ways to put the game or a figure in an article. Each saves the room that it will need.

use std::rc::Rc;

use super::escaped;
use crate::figures::Figure;
use crate::look::Colour;
use crate::look::heights::{GAME, STACKED_GAME, WIDE_COLUMN};
use crate::options::{Name, OptionError, Options, Spelled, View};
use crate::say;
use crate::words::language;

/// The element takes these for a word processor's, at the start of a value.
const CURLY_QUOTES: &str = "“”„″‘’‚«»";

#[derive(Clone, PartialEq)]
pub struct Embed {
    /// Where the game is hosted, ending in a slash.
    folder: String,
    options: Options,
    pub figure: Option<Rc<Figure>>,
}

/// That of a figure under the classic rules.
pub fn usual_height(view: View) -> Option<usize> {
    let example = Options::parse("throws=642513").with(Name::View, view.text());
    Figure::read(&example).ok().map(|figure| figure.height())
}

impl Embed {
    pub fn new(folder: &str, options: Options) -> Result<Embed, OptionError> {
        let is_figure = options.choice::<View>(Name::View)?.is_figure();
        let figure = is_figure.then(|| Figure::read(&options)).transpose()?.map(Rc::new);
        options.check_settings()?;
        options.mark()?;
        Ok(Embed { folder: folder.into(), options, figure })
    }

    pub fn hosted_in(&self, folder: String) -> Embed {
        Embed { folder, ..self.clone() }
    }

    pub fn view(&self) -> View {
        self.options.choice_or(Name::View, View::Play)
    }

    fn height(&self, width: usize) -> usize {
        match &self.figure {
            Some(figure) => figure.height(),
            None if width < WIDE_COLUMN && self.options.choice_or(Name::Panels, true) => {
                STACKED_GAME
            }
            None => GAME,
        }
    }

    /// Its height, for a padding. A style attribute can have no media query, but a padding in percent knows the column's width.
    pub fn room(&self) -> String {
        match (self.height(WIDE_COLUMN), self.height(0)) {
            (least, most) if least == most => format!("{least}px"),
            (least, most) => format!("clamp({least}px,({WIDE_COLUMN}px - 100%)*999,{most}px)"),
        }
    }

    fn has_two_heights(&self) -> bool {
        self.height(WIDE_COLUMN) < self.height(0)
    }

    pub fn title(&self) -> String {
        match &self.figure {
            Some(figure) => figure.summary(),
            None => say!(embed_title, view = self.view()),
        }
    }

    /// A frame or a picture cannot see the article, and so takes it to be white.
    pub fn on_paper(&self) -> Options {
        let look = self.options.look();
        match look.paper.or(look.ink) {
            Some(_) => self.options.clone(),
            None => self.options.with(Name::Paper, &Colour::WHITE.digits()),
        }
    }

    /// A frame cannot see the article's language either, and so is in the builder's.
    pub fn address(&self) -> String {
        let options = Options::default().with(Name::Embed, true.text()).under(&self.on_paper());
        let options = language::pinned(&options);
        let page = if self.figure.is_some() { "figure.html" } else { "index.html" };
        format!("{}{page}#{options}", self.folder)
    }

    /// Each with a space before it.
    fn attributes(&self, escape: impl Fn(&str) -> String) -> String {
        let attribute = |(name, value): (Name, &str)| {
            // The game trims it, and it keeps a name's own quotes from being taken off.
            let guard =
                if value.starts_with(|first| CURLY_QUOTES.contains(first)) { " " } else { "" };
            format!(" {}=\"{guard}{}\"", name.text(), escape(value))
        };
        self.options.iter().map(attribute).collect()
    }

    fn full_game(&self) -> String {
        let options = language::pinned(&self.options.filter(|name| !name.is_for_host()));
        escaped(format!("{}index.html#{options}", self.folder).trim_end_matches('#'))
    }

    pub fn element(&self) -> String {
        let (folder, attributes) = (escaped(&self.folder), self.attributes(escaped));
        let mut fallback =
            format!("<a href=\"{}\">{}</a>", self.full_game(), escaped(&self.title()));
        if self.has_two_heights() {
            let room = self.room();
            fallback = format!(
                "<span style=\"display:block;height:0;padding-bottom:{room}\">{fallback}</span>"
            );
        }
        format!(
            "<script src=\"{folder}embed.js\" defer></script>\n\
            <going-to-boston{attributes} src=\"{folder}\" style=\"display:block;min-height:{}px\">{fallback}</going-to-boston>",
            self.height(WIDE_COLUMN)
        )
    }

    /// For React and MDX alike. React loads a script only if it is `async`.
    pub fn jsx(&self) -> String {
        let (folder, attributes) = (escaped(&self.folder), self.attributes(escaped));
        // As a string, so that nothing in a name is taken for Markdown.
        let title = serde_json::Value::from(self.title());
        let mut fallback = format!("<a href=\"{}\">{{{title}}}</a>", self.full_game());
        if self.has_two_heights() {
            let room = self.room();
            fallback = format!(
                "<span style={{{{ display: \"block\", height: 0, paddingBottom: \"{room}\" }}}}>{fallback}</span>"
            );
        }
        format!(
            "<>\n  <script src=\"{folder}embed.js\" async></script>\n  \
            <going-to-boston{attributes} src=\"{folder}\" style={{{{ display: \"block\", minHeight: \"{}px\" }}}}>\n    \
            {fallback}\n  </going-to-boston>\n</>",
            self.height(WIDE_COLUMN)
        )
    }

    /// The plugin knows each part's usual height.
    pub fn shortcode(&self) -> String {
        let height = self.figure.as_ref().map(|figure| figure.height());
        let height = height.filter(|_| height != usual_height(self.view()));
        // WordPress reads these as its own, or as Markdown, and turns entities back as they are pasted.
        let escape = |letter: char| match "\"%&*<>[\\]_`~".contains(letter) {
            true => format!("%{:02X}", u32::from(letter)),
            false => letter.into(),
        };
        let attributes = self.attributes(|value| value.chars().map(escape).collect());
        let height = height.map(|pixels| format!(" height=\"{pixels}\"")).unwrap_or_default();
        format!("[going-to-boston{attributes}{height}]")
    }

    /// Many a theme gives every frame `height: auto`, which a least height outweighs.
    pub fn iframe(&self) -> String {
        let (address, title, height) =
            (escaped(&self.address()), escaped(&self.title()), self.height(0));
        format!(
            "<iframe src=\"{address}\" title=\"{title}\" loading=\"lazy\" width=\"100%\" height=\"{height}\" \
            frameborder=\"0\" style=\"min-height:{height}px\"></iframe>"
        )
    }
}
