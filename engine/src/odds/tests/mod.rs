mod calls;
mod chances;
pub mod lesson;
