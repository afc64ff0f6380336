pub mod formats;
mod full;
mod keeping;
mod storage;
mod transfer;
