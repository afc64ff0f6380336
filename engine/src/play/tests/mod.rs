mod addresses;
mod archive;
mod embedded;
mod navigation;
mod practice;
mod session;
mod wandering;
