mod addresses;
mod archive;
mod navigation;
mod practice;
mod session;
mod wandering;
