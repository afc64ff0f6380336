//! What has been chosen in a form, and what that comes to: Games, and the builder of embeds.

mod correction;
mod draft;
mod embed_plan;
mod levels;
mod offers;
#[cfg(test)]
mod tests;

pub use correction::Correction;
pub use draft::{Draft, Who};
pub use embed_plan::{
    EmbedPlan, Form, TurnOnOffer, is_on_this_computer, read_folder, turns_on_offer,
};
pub use levels::Level;
pub use offers::{FEATURED, Offer};
