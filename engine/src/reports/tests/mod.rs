mod record;
mod sheets;
