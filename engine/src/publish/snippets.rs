//! The two ways to put the game or a figure in an article. Each saves the room that it will need.

use std::rc::Rc;

use super::escaped;
use crate::figures::Figure;
use crate::look::Colour;
use crate::look::heights::{GAME, STACKED_GAME, WIDE_COLUMN};
use crate::options::{Name, OptionError, Options, Spelled, View};
use crate::say;

#[derive(Clone, PartialEq)]
pub struct Embed {
    /// Where the game is hosted, ending in a slash.
    folder: String,
    options: Options,
    pub figure: Option<Rc<Figure>>,
}

impl Embed {
    pub fn new(folder: &str, options: Options) -> Result<Embed, OptionError> {
        let is_figure = options.choice::<View>(Name::View)?.is_figure();
        let figure = is_figure.then(|| Figure::read(&options)).transpose()?.map(Rc::new);
        options.check_settings()?;
        options.mark()?;
        Ok(Embed { folder: folder.into(), options, figure })
    }

    pub fn height(&self, width: usize) -> usize {
        match &self.figure {
            Some(figure) => figure.height(),
            None if width < WIDE_COLUMN && self.options.choice_or(Name::Panels, true) => {
                STACKED_GAME
            }
            None => GAME,
        }
    }

    pub fn title(&self) -> String {
        match &self.figure {
            Some(figure) => figure.summary(),
            None => say!(embed_title, view = self.options.choice_or(Name::View, View::Play)),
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

    pub fn address(&self) -> String {
        let options = Options::default().with(Name::Embed, true.text()).under(&self.on_paper());
        let page = if self.figure.is_some() { "figure.html" } else { "index.html" };
        format!("{}{page}#{options}", self.folder)
    }

    pub fn element(&self) -> String {
        let attribute =
            |(name, value): (Name, &str)| format!(" {}=\"{}\"", name.text(), escaped(value));
        let attributes: String = self.options.iter().map(attribute).collect();
        let (folder, title) = (escaped(&self.folder), escaped(&self.title()));
        let full_game = escaped(&self.options.filter(|name| !name.is_for_host()).to_string());
        let mut fallback = format!("<a href=\"{folder}index.html#{full_game}\">{title}</a>");
        let (least, most) = (self.height(WIDE_COLUMN), self.height(0));
        if least < most {
            // A style attribute can have no media query, but a padding in percent knows the column's width.
            let height = format!("clamp({least}px,({WIDE_COLUMN}px - 100%)*999,{most}px)");
            fallback = format!(
                "<span style=\"display:block;height:0;padding-bottom:{height}\">{fallback}</span>"
            );
        }
        format!(
            "<script src=\"{folder}embed.js\" defer></script>\n\
            <going-to-boston{attributes} src=\"{folder}\" style=\"display:block;min-height:{least}px\">{fallback}</going-to-boston>"
        )
    }

    pub fn iframe(&self) -> String {
        format!(
            "<iframe src=\"{}\" title=\"{}\" loading=\"lazy\" width=\"100%\" height=\"{}\" frameborder=\"0\"></iframe>",
            escaped(&self.address()),
            escaped(&self.title()),
            self.height(0)
        )
    }
}
